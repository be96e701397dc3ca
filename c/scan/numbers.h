// Small arithmetic that the whole reader shares.
#pragma once

#include <math.h>
#include <stdbool.h>

// Four numbers that one instruction works on. They may be loaded from any float's address.
typedef float Floats __attribute__((vector_size(16), aligned(4)));

static inline int lesser(int a, int b) { return a < b ? a : b; }
static inline int greater(int a, int b) { return a > b ? a : b; }
static inline int clamped(int value, int low, int high) { return greater(low, lesser(value, high)); }

// Unlike fminf() and fmaxf(), these need no call into the C library.
static inline float lower(float a, float b) { return a < b ? a : b; }
static inline float higher(float a, float b) { return a > b ? a : b; }
static inline float limited(float value, float low, float high) { return lower(higher(value, low), high); }

static inline float squared(float value) { return value * value; }
static inline int rounded(float value) { return (int)floorf(value + 0.5F); }

// The value that this share of the values lie below, or 0 if there are none. It sorts them.
float quantile(float *values, int count, float share);
static inline float median(float *values, int count) { return quantile(values, count, 0.5F); }

// The first bin at which the running total passes `rank`.
int bin_at_rank(const int *histogram, int bins, int rank);
