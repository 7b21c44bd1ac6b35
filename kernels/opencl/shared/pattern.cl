// Spreads a short period of data over a large buffer, or compares the two, in blocks of 32 bytes. A work-item takes RUN
// blocks in a row.

__kernel void spread(__global uint8* data, uint blocks, __global const uint8* period, uint periodBlocks)
{
    const uint first = get_global_id(0) * RUN;
    const uint end = min(first + RUN, blocks);
    uint phase = first % periodBlocks;
    for (uint i = first; i < end; ++i) {
        data[i] = period[phase];
        phase = phase + 1 == periodBlocks ? 0 : phase + 1;
    }
}

// findings[0] becomes one of the blocks that differ, and the next words mark each stripe of STRIPE blocks whose end was
// reached. There are no atomic operations, because Clover aborts on them, and all that is checked here would fail.
__kernel void compare(__global const uint8* data, uint blocks, __global const uint8* period, uint periodBlocks,
                      __global uint* findings)
{
    const uint first = get_global_id(0) * RUN;
    const uint end = min(first + RUN, blocks);
    uint phase = first % periodBlocks;
    uint8 differences = 0;
    uint i = first;
    for (; i < end; ++i) {
        differences |= data[i] ^ period[phase];
        phase = phase + 1 == periodBlocks ? 0 : phase + 1;
    }
    if (first < blocks && (i == blocks || i % STRIPE == 0))
        findings[1 + first / STRIPE] = 1;

    if (any(differences != 0)) {
        i = first;
        while (i + 1 < end && all(data[i] == period[i % periodBlocks]))
            ++i;
        findings[0] = i;
    }
}
