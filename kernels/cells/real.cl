// What the cells have in common that compute in float32 (docs/arithmetic.md, section 10). Without
// ANY_CURVE they have the usual sigmoid and tanh, and no clip on the gates.

#include "cells/layout.h"
#include "common/activation.cl"
#include "common/float_activation.cl"
// After what it builds on.
#include "cells/real.h"

typedef RealConstants Cell;
typedef vfloat Number;
typedef float Term;
typedef float Memory;
typedef float Hidden;

INLINE vfloat load_floats(global const void* p) { return *(global const vfloat*)p; }
INLINE void store_floats(global void* p, vfloat v) { *(global vfloat*)p = v; }
#define load_terms load_floats
#define store_terms store_floats
#define load_numbers load_floats
#define store_numbers store_floats
#define load_memory load_floats
#define store_memory store_floats
#define load_hidden load_floats
#define store_hidden store_floats
#define load_some_hidden(p, count) as_vfloat(load_some_ints((global const int*)(p), count))
#define store_some_hidden(p, v, count) store_some_ints((global int*)(p), as_vint(v), count)

#define USES_PEEPHOLE(k) USES(PEEPHOLE, (k)->layout.rare& HAS_PEEPHOLE)
#define USES_CURVES(k) USES(ANY_CURVE, (k)->layout.rare& HAS_OTHER_CURVES)

#if ANY_CURVE

static vfloat follow(Curve f, vfloat x) {
  switch (f.kind) {
    case LOGISTIC_CURVE:
      return logistic(x);
    case TANH_CURVE:
      return f.alpha * quick_tanh(f.beta * x);
    case LEAKY_CURVE:
      return x < 0.0f ? f.alpha * x : x;
    case THRESHOLD_CURVE:
      return x <= f.alpha ? (vfloat)0 : x;
    case ELU_CURVE:
      return x < 0.0f ? f.alpha * expm1(x) : x;
    case SOFTSIGN_CURVE:
      return x / (1 + fabs(x));
    case SOFTPLUS_CURVE:
      return limit(x, 0, INFINITY) + log1p(exp(-fabs(x)));
    default:
      return limit(mul_add(x, f.alpha, f.beta), f.low, f.high);
  }
}

#else
#define follow(f, x) (x)
#endif

INLINE vfloat clipped(const Cell* k, vfloat x) { return limit(x, -k->gate_clip, k->gate_clip); }
INLINE vfloat gate_value(const Cell* k, vfloat x) {
  return USES_CURVES(k) ? follow(k->gate, clipped(k, x)) : logistic(x);
}
INLINE vfloat candidate_value(const Cell* k, vfloat x) {
  return USES_CURVES(k) ? follow(k->candidate, clipped(k, x)) : quick_tanh(x);
}
INLINE vfloat squashed(const Cell* k, vfloat x) {
  return USES_CURVES(k) ? follow(k->output, x) : quick_tanh(x);
}

typedef struct {
  vfloat peephole[GATES];
  vfloat norm_weight[GATES];
  vfloat norm_bias[GATES];
} Unit;

INLINE Unit load_unit(const Cell* k, global const int* vectors, int position) {
  Unit unit;
  UNROLLED_FOR (g, GATES) {
    global const int* own = vectors + g * pad16(k->layout.units) + position;
    unit.peephole[g] = USES_PEEPHOLE(k) ? load_floats(own + k->peephole_weights) : 0;
    unit.norm_weight[g] = LAYER_NORM ? load_floats(own + k->norm_weights) : 0;
    unit.norm_bias[g] = LAYER_NORM ? load_floats(own + k->norm_bias) : 0;
  }
  return unit;
}

typedef struct {
  float mean;
  float gain;  // The reciprocal of the deviation.
} RowStatistics;

// From a row's sum and sum of squares.
INLINE RowStatistics real_statistics(float2 moments, int units) {
  const float mean = moments.x / units;
  const vfloat variance = limit(mul_add(-mean, mean, moments.y / units), 0, INFINITY);
  const RowStatistics row = {mean, rsqrt(first_lane(variance) + 1e-8f)};
  return row;
}

INLINE vfloat normalized(const Cell* k, const Unit* unit, const int gate, RowStatistics row,
                         vfloat x) {
  return mul_add((x - row.mean) * row.gain, unit->norm_weight[gate], unit->norm_bias[gate]);
}

INLINE vfloat term_of(const Cell* k, const int gate, vfloat product) { return product; }
INLINE vfloat idle_output(const Cell* k) { return 0; }
