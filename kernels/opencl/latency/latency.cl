// The least work that still leaves a trace.
__kernel void count(__global uint* counter)
{
    *counter += 1;
}
