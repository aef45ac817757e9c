// Hopper's wgmma, by which four warps multiply together while they go on with other work.
//
// The driver compiles source for a target that lacks these instructions. So they stand behind a PTX
// comment, which src/device/warpgroups.cpp takes away.

#include "nvidia/ptx.cl"

#define HIDDEN(instruction) "//@" instruction ";\n"

// An operand in local memory, of 32 bytes of depth. Adding n to it moves it on by 16 n bytes.
typedef ulong Descriptor;

// For [16 bytes of depth][line][16], with this many lines.
INLINE Descriptor describe_chunks(uint address, int lines) {
  return upsample(128U / 16, address / 16 % 0x4000 | lines << 16);
}

// For [line][128 bytes of depth] from a multiple of 1024, where chunk c lies at c ^ line % 8.
INLINE Descriptor describe_lines(uint address) {
  return upsample(1U << 30 | 1024 / 16, address / 16 % 0x4000 | 1 << 16);
}

// Between a work-item's writes to local memory and the barrier after which products read them.
INLINE void publish_to_products(void) {
  __asm__ volatile(HIDDEN("fence.proxy.async.shared::cta")::: "memory");
}

// Ahead of the products that use registers which other instructions wrote.
INLINE void open_product_batch(void) {
  __asm__ volatile(HIDDEN("wgmma.fence.sync.aligned")::: "memory");
}

INLINE void close_product_batch(void) {
  __asm__ volatile(HIDDEN("wgmma.commit_group.sync.aligned")::: "memory");
}

#define await_product_batches(pending) \
  __asm__ volatile(HIDDEN("wgmma.wait_group.sync.aligned %0")::"n"(pending) : "memory")

// Keeps the compiler from moving the sums' other uses in among the products.
#define PIN(sums, count) \
  UNROLLED_FOR (i, count) __asm__ volatile("" : "+r"(sums[i])::"memory")

#define EIGHT(c, i)                                                                           \
  "+r"(c[i]), "+r"(c[i + 1]), "+r"(c[i + 2]), "+r"(c[i + 3]), "+r"(c[i + 4]), "+r"(c[i + 5]), \
      "+r"(c[i + 6]), "+r"(c[i + 7])
#define SUMS_16(c) EIGHT(c, 0), EIGHT(c, 8)
#define SUMS_24(c) SUMS_16(c), EIGHT(c, 16)
#define SUMS_32(c) SUMS_24(c), EIGHT(c, 24)
#define SUMS_48(c) SUMS_32(c), EIGHT(c, 32), EIGHT(c, 40)
#define SUMS_64(c) SUMS_48(c), EIGHT(c, 48), EIGHT(c, 56)
#define SUMS_128(c) SUMS_64(c), SUMS_64((c + 64))
#define TEN(n)                                                                             \
  ", %" #n "0, %" #n "1, %" #n "2, %" #n "3, %" #n "4, %" #n "5, %" #n "6, %" #n "7, %" #n \
  "8, %" #n "9"
#define NAMES_10 "%0, %1, %2, %3, %4, %5, %6, %7, %8, %9"
#define NAMES_60 NAMES_10 TEN(1) TEN(2) TEN(3) TEN(4) TEN(5)

// Starts c (64 x columns) += a (64 x 32) b (32 x columns). Warp w has rows from 16 w on, in the
// places that mma gives them, and c is one of its tiles after the other.
#define WGMMA(columns, sums, operands) \
  HIDDEN("wgmma.mma_async.sync.aligned.m64n" #columns "k32.s32.s8.s8 {" sums "}, " operands ", 1")

INLINE void start_product_256(int c[128], Descriptor a, Descriptor b) {
  __asm__ volatile(WGMMA(256,
                         NAMES_60 TEN(6) TEN(7) TEN(8) TEN(9) TEN(10)
                             TEN(11) ", %120, %121, %122, %123, %124, %125, %126, %127",
                         "%128, %129")
                   : SUMS_128(c)
                   : "l"(a), "l"(b));
}

// With `a` in registers, which must stay as they are until the product has ended.
#define HELD_WGMMA(columns, sums, names, operands) \
  __asm__ volatile(WGMMA(columns, names, operands) \
                   : sums(c)                       \
                   : "r"(a.x), "r"(a.y), "r"(a.z), "r"(a.w), "l"(b))

INLINE void start_product(int* c, const int columns, uint4 a, Descriptor b) {
  if (columns == 32)
    HELD_WGMMA(32, SUMS_16, NAMES_10 ", %10, %11, %12, %13, %14, %15", "{%16, %17, %18, %19}, %20");
  if (columns == 48)
    HELD_WGMMA(48, SUMS_24, NAMES_10 TEN(1) ", %20, %21, %22, %23", "{%24, %25, %26, %27}, %28");
  if (columns == 64)
    HELD_WGMMA(64, SUMS_32, NAMES_10 TEN(1) TEN(2) ", %30, %31", "{%32, %33, %34, %35}, %36");
  if (columns == 96)
    HELD_WGMMA(96, SUMS_48,
               NAMES_10 TEN(1) TEN(2) TEN(3) ", %40, %41, %42, %43, %44, %45, %46, %47",
               "{%48, %49, %50, %51}, %52");
  if (columns == 128)
    HELD_WGMMA(128, SUMS_64, NAMES_60 ", %60, %61, %62, %63", "{%64, %65, %66, %67}, %68");
}
