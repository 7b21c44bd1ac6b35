// Kernels whose work-items depend on each other. Each has one word of input and one of output, and a work-group has a
// power of two of them, 128 at most. A line "// == name" begins a part that is used alone.

// == barrierAfterDivergentLoop
__kernel void barrierAfterDivergentLoop(__global const uint* in, __global uint* out, int which)
{
    __local uint shared[128];
    const uint self = get_local_id(0);
    const uint size = get_local_size(0);
    uint value = in[get_global_id(0)];
    for (uint steps = value >> 24; steps > 0; --steps) {
        value = value * 5 + steps;
        if (value % 97 == 0)
            break;
    }
    shared[self] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = shared[size - 1 - self] + 3 * shared[(self + 7) % size];
}

// == barriersInLoop
__kernel void barriersInLoop(__global const uint* in, __global uint* out, int which)
{
    __local uint shared[128];
    const uint self = get_local_id(0);
    const uint size = get_local_size(0);
    uint value = in[get_global_id(0)];
    const uint rounds = 2 + in[get_group_id(0)] % 5;
    for (uint round = 0; round < rounds; ++round) {
        while (value % 8 != 0)
            value = value * 5 + 1;
        shared[self] = value;
        barrier(CLK_LOCAL_MEM_FENCE);
        value = value / 8 + shared[(self + 37 * round + 1) % size];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[get_global_id(0)] = value;
}

// == barriersInBranches
__kernel void barriersInBranches(__global const uint* in, __global uint* out, int which)
{
    __local uint shared[128];
    const uint self = get_local_id(0);
    const uint size = get_local_size(0);
    const uint value = in[get_global_id(0)];
    uint kept[5];
    for (uint i = 0; i < 5; ++i)
        kept[i] = value >> i;
    uint other;
    if (get_group_id(0) % 2 == 0) {
        shared[self] = kept[value % 5];
        barrier(CLK_LOCAL_MEM_FENCE);
        other = shared[size - 1 - self];
    } else {
        shared[size - 1 - self] = ~value;
        barrier(CLK_LOCAL_MEM_FENCE);
        other = shared[(self + 1) % size];
    }
    out[get_global_id(0)] = kept[other % 5] + other;
}

// == barriersInFunction
uint runningSum(__local uint* shared, uint value)
{
    const uint self = get_local_id(0);
    for (uint reach = 1; reach < get_local_size(0); reach *= 2) {
        shared[self] = value;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (self >= reach)
            value += shared[self - reach];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    return value;
}

__kernel void barriersInFunction(__global const uint* in, __global uint* out, int which)
{
    __local uint shared[128];
    out[get_global_id(0)] = runningSum(shared, runningSum(shared, in[get_global_id(0)]) >> 3);
}

// == barriersOverGlobalMemory
__kernel void barriersOverGlobalMemory(__global const uint* in, __global uint* out, int which)
{
    const uint self = get_local_id(0);
    const uint size = get_local_size(0);
    __global uint* words = out + get_group_id(0) * size;
    words[self] = in[get_global_id(0)];
    barrier(CLK_GLOBAL_MEM_FENCE);
    const uint other = words[size - 1 - self];
    barrier(CLK_GLOBAL_MEM_FENCE);
    words[(self + 1) % size] = other;
}

// == asyncCopies
__kernel void asyncCopies(__global const uint* in, __global uint* out, int which)
{
    __local uint whole[128];
    __local uint strided[128];
    const uint self = get_local_id(0);
    const uint size = get_local_size(0);
    const size_t first = get_group_id(0) * size;
    event_t copies[2] = {async_work_group_copy(whole, in + first, size, 0),
                         async_work_group_strided_copy(strided, in, size, 3, 0)};
    wait_group_events(2, copies);
    barrier(CLK_LOCAL_MEM_FENCE);
    whole[self] += strided[size - 1 - self];
    barrier(CLK_LOCAL_MEM_FENCE);
    event_t back = async_work_group_copy(out + first, whole, size, 0);
    wait_group_events(1, &back);
}

// == workItemFunctions
__kernel void workItemFunctions(__global const uint* in, __global uint* out, int which)
{
    // Beyond the launch's one dimension, sizes are 1 and ids are 0.
    const uint dimension = in[get_global_id(0)] % 3;
    out[get_global_id(0)] = get_global_id(dimension) + 3 * get_local_id(dimension) + 5 * get_group_id(dimension)
                            + 7 * get_global_size(dimension) + 11 * get_local_size(dimension)
                            + 13 * get_num_groups(dimension) + 17 * get_work_dim() + 19 * get_global_offset(dimension);
}
