#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_KHR_cooperative_matrix : require
// Built for BITS=8|16
#if BITS == 8
#define ELEMENT int8_t
#define WORD_OF_ONES 0x01010101u
#define SUM int
#else
#define ELEMENT float16_t
#define WORD_OF_ONES 0x3C003C00u
#define SUM float
#endif
#include "matrixpeak.glsl"
