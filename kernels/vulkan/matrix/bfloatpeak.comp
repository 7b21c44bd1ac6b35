#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_bfloat16 : require
#define ELEMENT bfloat16_t
#define WORD_OF_ONES 0x3F803F80u
#define SUM float
#include "matrixpeak.glsl"
