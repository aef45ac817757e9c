// The entries of common/activation.cl's table, computed with AVX-512 (docs/arithmetic.md, section
// 2). The formulas are one long chain of 16-bit operations, so a Bundle takes four registers
// through it side by side. That is quicker than reading the table, which overflows a core's first
// cache.

#include "common/lanes.cl"

#if INTEGER_RESULTS && defined(rounded_high_products)
#define COMPUTES_CURVES

typedef ushort Bundle __attribute__((ext_vector_type(128), aligned(64)));
typedef ushort BundleRegister __attribute__((ext_vector_type(32)));
#define BUNDLE_PARTS 8  // Each has 16 lanes.

// mul16 of the lanes as signed values.
INLINE BundleRegister mul16_register(BundleRegister a, BundleRegister b) {
  typedef short Signed __attribute__((vector_size(64)));
  return __builtin_astype(rounded_high_products((Signed)a, (Signed)b), BundleRegister);
}

INLINE Bundle mul16_bundle(Bundle a, Bundle b) {
  union {
    Bundle all;
    BundleRegister one[4];
  } x = {a}, y = {b};
  UNROLLED_FOR (i, 4) x.one[i] = mul16_register(x.one[i], y.one[i]);
  return x.all;
}

// rshift(x, k) for x >= 0.
INLINE Bundle rshift_bundle(Bundle x, const int k) { return mul16_bundle(x, (ushort)(32768 >> k)); }

// For 12 to 14 fractional bits, where its sat16 never acts.
INLINE Bundle decay(Bundle t, int bits) {
  const ushort step = 32768 >> bits;
  const Bundle below = t - (ushort)1;
  const Bundle y = (ushort)(4096 - step) - (below * step & (ushort)8191);
  const Bundle y2 = mul16_bundle(y, y);
  const Bundle higher = rshift_bundle(mul16_bundle(y2, y2), 2) + mul16_bundle(y2, y);
  const Bundle p = rshift_bundle(mul16_bundle(higher, (ushort)10923) + y2, 1);
  Bundle e = (ushort)28918 + mul16_bundle((ushort)28918, y + p);
  const ushort factors[] = {25520, 19875, 12055, 4435, 600, 11};
  UNROLLED_FOR (j, 6)
    e = (below & (ushort)(1 << (bits - 2 + j))) != (ushort)0 ? mul16_bundle(e, factors[j]) : e;
  return e;
}

// At most 16384.
INLINE Bundle recip(Bundle e) {
  const Bundle d = (e + (ushort)32768) >> (ushort)1;
  Bundle r = (ushort)23130 + mul16_bundle(d, (ushort)-15420);
  UNROLLED_FOR (i, 3) r += (ushort)4 * mul16_bundle(r, (ushort)8192 - mul16_bundle(d, r));
  return r;
}

// Replaces each t by sat16(2 recip(decay(t, bits))), in whole Bundles that cover `parts`.
ROUTINE void compute_curves(Bundle* bundles, int parts, int bits) {
#pragma nounroll
  for (int i = 0; i * BUNDLE_PARTS < parts; ++i) {
    const Bundle r = recip(decay(bundles[i], bits));
    bundles[i] = bundles[i] == (ushort)0 ? (Bundle)(ushort)16384 : r + r - (r >> (ushort)14);
  }
}

#endif
