#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_float_e4m3 : require
#define ELEMENT floate4m3_t
#define WORD_OF_ONES 0x38383838u
#define SUM float
#include "matrixpeak.glsl"
