// Shared by all shaders. SCALAR and WIDTH, where they are defined, make the type `vector`.

#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(local_size_x_id = 0) in;
layout(constant_id = 0) const uint GROUP = 1;

// Many work-groups come folded into two dimensions.
#define groupIndex (gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x)
#define localIndex gl_LocalInvocationID.x
#define globalIndex (groupIndex * GROUP + localIndex)

#define PASTE_NOW(a, b) a##b
#define PASTE(a, b) PASTE_NOW(a, b)

#define BUFFER(index, access, type, name) \
    layout(binding = index) restrict access buffer PASTE(Buffer, index) { type name[]; }

// A loop that is unrolled, so that the arrays which it indexes can live in registers.
#define EACH(i, count) [[unroll]] for (uint i = 0; i < (count); ++i)

// Every launch adds an odd number to the tally, so that one left out always shows.
#define ADD_TO_TALLY(word, result) ((word) += 2 * uint(result) + 1)

#ifdef WIDTH
#define VECTORS_OF_float16_t f16vec
#define VECTORS_OF_float vec
#define VECTORS_OF_double dvec
#define VECTORS_OF_uint8_t u8vec
#define VECTORS_OF_uint16_t u16vec
#define VECTORS_OF_uint uvec
#define VECTORS_OF_uint64_t u64vec

// SUM_LANES casts each lane to T first.
#if WIDTH == 1
#define vector SCALAR
#define LANE_NUMBERS vector(0)
#define SUM_LANES(T, v) T(v)
#elif WIDTH == 2
#define vector PASTE(PASTE(VECTORS_OF_, SCALAR), 2)
#define LANE_NUMBERS vector(0, 1)
#define SUM_LANES(T, v) (T((v).x) + T((v).y))
#else
#define vector PASTE(PASTE(VECTORS_OF_, SCALAR), 4)
#define LANE_NUMBERS vector(0, 1, 2, 3)
#define SUM_LANES(T, v) (T((v).x) + T((v).y) + T((v).z) + T((v).w))
#endif
#endif
