#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_KHR_cooperative_matrix : require
#define ELEMENT float16_t
#define WORD_OF_ONES 0x3C003C00u
#define SUM float16_t
#include "matrixpeak.glsl"
