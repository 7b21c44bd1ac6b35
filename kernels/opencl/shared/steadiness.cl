// Never run. It is built twice, to see whether a compiler makes the same code of the same source.
__kernel void steadiness(__global float4* values, int count)
{
    float4 sum = 0;
    for (int i = get_global_id(0); i < count; i += get_global_size(0))
        sum = values[i].x < 0 ? sum * values[i] : sum + values[i];
    values[get_global_id(0)] = sum;
}
