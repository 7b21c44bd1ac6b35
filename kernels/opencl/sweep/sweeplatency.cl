// A chain through all cache lines of a working set, in an order that no prefetcher can guess, and one work-item that
// follows it. A link is the index of the next.

// Each work-item links `run` lines, and counts them: following a chain that was never made would read anywhere.
__kernel void linkChain(__global uint* chain, __global uint* linked, uint run, uint lineMask)
{
    const uint first = get_global_id(0) * run;
    uint count = 0;
    for (; count < run; ++count)
        chain[(first + count) * LINE_WORDS] = (((first + count) * MULTIPLIER + INCREMENT) & lineMask) * LINE_WORDS;
    linked[get_global_id(0)] = count;
}

#define FOUR_TIMES(statement) statement statement statement statement

// The walker's x is where it stands, and its y sums where it has been and counts the rounds.
__kernel void followChain(__global const uint* chain, __global uint2* walker, int rounds)
{
    uint link = walker->x;
#if PER_LANE
    // Adds nothing. But an address that all lanes are known to share becomes a scalar load on AMD's cards, which have
    // a cache of its own for those.
    link += get_local_id(0);
#endif
    uint trace = walker->y;
    for (int i = 0; i < rounds; ++i) {
        FOUR_TIMES(FOUR_TIMES(link = chain[link]; trace += link;))
        ++trace;
    }
    *walker = (uint2)(link, trace);
}
