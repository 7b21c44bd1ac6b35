// The kernels that the checks of built-in functions are put into. Each check is one case of the switch, so that one
// program serves hundreds, while each launch runs only one. A line "// == name" begins a part that is used alone.

// == calls
__kernel void calls(__global const uchar* in, __global uchar* out, int which)
{
    const size_t i = get_global_id(0);
    switch (which) {
        // CASES
    }
}

// == callsWithLocalMemory
__kernel void callsWithLocalMemory(__global const uchar* in, __global uchar* out, int which)
{
    __local uint16 room[2 * 32] __attribute__((aligned(128)));
    __local void* own = room + 2 * get_local_id(0);
    const size_t i = get_global_id(0);
    switch (which) {
        // CASES
    }
}

// == images
__kernel void NAME(__global const uchar* in, __global uchar* out, int which, PARAMETERS)
{
    const size_t i = get_global_id(0);
    switch (which) {
        // CASES
    }
}

// == contention
// Each work-item keeps what it has taken from the counter. With the counter, that must add up to the same in any order.
__kernel void NAME(__global const uint* in, __global WORD* out, int which)
{
    __local WORD counter;
    const uint rounds = in[0];
    const WORD start = in[1];
    const bool isFirst = get_local_id(0) == 0;
    if (isFirst)
        counter = start;
    barrier(CLK_LOCAL_MEM_FENCE);

    WORD seen = start;
    WORD taken = 1;
    uint noise = get_global_id(0);
    // This takes time too. An operating system needs milliseconds to spread a launch's threads over its cores.
    for (int i = 0; i < 768; ++i)
        noise = (noise ^ noise >> 15) * 1664525 + 1;
    for (uint round = 0; round < rounds; ++round) {
        noise = noise * 1664525 + 1013904223;
        switch (which) {
            // CASES
        }
    }

    barrier(CLK_LOCAL_MEM_FENCE);
    out[1 + get_global_id(0)] = isFirst ? taken + counter - start : taken;
}

// == subGroups
__kernel void NAME(__global const uchar* in, __global uchar* out, int which)
{
    in += 16 * get_global_id(0);
    out += 48 * get_global_id(0);
    const uint common = *(__global const uint*)(in + 8);
    const uint pick = in[12];
    const int predicate = in[13];
    const bool isActive = in[14];
    const uint lane = get_sub_group_local_id();
    const uint size = get_sub_group_size();
    __global uint* team = (__global uint*)(out + 16);
    team[0] = lane;
    team[1] = size;
    team[2] = get_max_sub_group_size();
    team[3] = get_sub_group_id();
    team[4] = get_num_sub_groups();
    team[5] = get_group_id(0);
    __local int shared[128];
    switch (which) {
        // CASES
    }
}

// == workGroups
__kernel void NAME(__global const uchar* in, __global uchar* out, int which)
{
    in += 16 * get_global_id(0);
    out += 48 * get_global_id(0);
    const uint common = *(__global const uint*)(in + 8);
    const int predicate = in[13];
    const uint size = get_local_size(0);
    __global uint* team = (__global uint*)(out + 16);
    team[0] = get_local_id(0);
    team[1] = team[2] = size;
    team[3] = 0;
    team[4] = 1;
    team[5] = get_group_id(0);
    switch (which) {
        // CASES
    }
}

// == longProgram
__kernel void NAME(__global const uchar* in, __global uchar* out, int which)
{
    __local VECTOR room[32];
    const size_t i = get_global_id(0);
    const uint rounds = which + 2;
    // BODY
}
