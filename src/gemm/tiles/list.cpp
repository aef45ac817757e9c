#include "base/text.hpp"
#include "gemm/tiles/tile.hpp"

namespace qlstm::detail {

// In the order of GemmTile.
#define QLSTM_TILES(TILE) \
  TILE(strip) TILE(row) TILE(small) TILE(narrow) TILE(square) TILE(wide) TILE(tall)

#define DECLARE(name) TileOffer offer_##name##_tile(const GemmProblem&, const Target&);
QLSTM_TILES(DECLARE)
#undef DECLARE

std::vector<TileOffer> tile_offers(const GemmProblem& problem, const Target& target) {
  std::vector<TileOffer> offers;
#define OFFER(name) offers.emplace_back(offer_##name##_tile(problem, target)).id = GemmTile::name;
  QLSTM_TILES(OFFER)
#undef OFFER
  return offers;
}

std::string TileOffer::name() const { return tile_name(id); }

std::string tile_name(GemmTile tile) {
#define NAME(name) #name,
  return name_in(std::array{QLSTM_TILES(NAME)}, tile);
#undef NAME
}

}  // namespace qlstm::detail
