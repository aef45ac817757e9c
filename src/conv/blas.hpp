#pragma once

// Every call into CLBlast. Its program cache is process-wide and its first calls can race, so one
// process-wide lock surrounds them all.

#include "conv/description.hpp"

namespace qlstm::detail::blas {

/// products[position][filter] = sum over k of weights[k][filter] * values[k][position]
struct Product {
  std::size_t filters;
  std::size_t positions;
  std::size_t depth;
  std::size_t value_stride;
  std::size_t value_offset = 0;  ///< In elements.
  bool positions_first = false;  ///< The values are [position][k] instead.
};

/// A size that CLBlast's tiles divide, where reaching one wastes little.
std::size_t pad_filters(std::size_t filters);
std::size_t pad_depth(std::size_t depth);
inline constexpr std::size_t position_granule = 128;

enum class Routine { gemm, batched_gemm, im2col };

/// Compiles a routine, so that the calls below do not have to.
void prepare(const CompileContext& context, Routine routine);

std::size_t temporary_bytes(const CompileContext& context, const Product& product);
void multiply(const CompileContext& context, const Product& product, cl_mem weights, cl_mem values,
              cl_mem products, cl_mem temporary);
/// `count` products whose matrices follow each other in the three buffers.
void multiply_batch(const CompileContext& context, const Product& product, std::size_t count,
                    cl_mem weights, cl_mem values, cl_mem products);

/// One group of one NCHW image with even padding, into [channel][tap][position].
void im2col(const CompileContext& context, const Geometry& geometry, BufferView image,
            cl_mem columns);

}  // namespace qlstm::detail::blas
