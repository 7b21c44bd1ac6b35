#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_bfloat16 : require
#define ELEMENT bfloat16_t
#define SUM float
#include "matrixpeak.glsl"
