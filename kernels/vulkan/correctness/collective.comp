#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_KHR_shader_subgroup_vote : require
// The invocations of a sub-group call one function together. Each also tells where it sat.
// The KINDs are int, uint and float.
// Built for KIND=0|1|2
#include "calls.glsl"

layout(constant_id = 1) const uint SUBGROUP = 1;

void store(uint offset, uvec4 value)
{
    store(offset, value.xy);
    store(offset + 8, value.zw);
}

void main()
{
#if KIND == 2
    const float x = aFloat;
#elif KIND == 1
    const uint x = aUint;
#else
    const int x = anInt;
#endif
    const uint pick = loadBits(12, 1).x & 0xFFu;
    const bool predicate = (loadBits(13, 1).x & 0xFFu) != 0;
    const uint lane = gl_SubgroupInvocationID;
    const uint size = SUBGROUP;
    store(16, uvec4(lane, gl_SubgroupSize, size, gl_SubgroupID));
    store(32, uvec2(gl_NumSubgroups, groupIndex));
    switch (which) {
        CASE(0, subgroupElect())
        CASE(1, subgroupAll(predicate))
        CASE(2, subgroupAny(predicate))
        CASE(3, subgroupBallot(predicate))
        CASE(4, subgroupAllEqual(x))
        CASE(5, subgroupBroadcastFirst(x))
        CASE(6, subgroupShuffle(x, pick % size))
        CASE(7, subgroupShuffleXor(x, pick % size))
        CASE(8, subgroupShuffleUp(x, pick % (lane + 1)))
        CASE(9, subgroupShuffleDown(x, pick % (size - lane)))
        CASE(10, subgroupAdd(x))
        CASE(11, subgroupInclusiveAdd(x))
        CASE(12, subgroupExclusiveAdd(x))
        CASE(13, subgroupMul(x))
        CASE(14, subgroupInclusiveMul(x))
        CASE(15, subgroupExclusiveMul(x))
        CASE(16, subgroupMin(x))
        CASE(17, subgroupInclusiveMin(x))
        CASE(18, subgroupExclusiveMin(x))
        CASE(19, subgroupMax(x))
        CASE(20, subgroupInclusiveMax(x))
        CASE(21, subgroupExclusiveMax(x))
#if KIND != 2
        CASE(22, subgroupAnd(x))
        CASE(23, subgroupInclusiveAnd(x))
        CASE(24, subgroupExclusiveAnd(x))
        CASE(25, subgroupOr(x))
        CASE(26, subgroupInclusiveOr(x))
        CASE(27, subgroupExclusiveOr(x))
        CASE(28, subgroupXor(x))
        CASE(29, subgroupInclusiveXor(x))
        CASE(30, subgroupExclusiveXor(x))
#endif
    }
}
