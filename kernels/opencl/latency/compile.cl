// A small kernel of ordinary code. The host defines KEY_0 and KEY_1 anew for every build, so that no cache knows it.

uint2 encipher(uint2 block)
{
    uint sum = 0;
    for (int round = 0; round < 16; ++round) {
        sum += 0x9E3779B9;
        block.x += (rotate(block.y, 5U) + KEY_0) ^ (block.y + sum);
        block.y += (rotate(block.x, 11U) + KEY_1) ^ (block.x + sum);
    }
    return block;
}

__kernel void freshlyBuilt(__global uint* out)
{
    const uint id = get_global_id(0);
    const uint2 block = encipher((uint2)(id, ~id));
    out[id] = (block.x > block.y ? block.x / (id + 3) : block.y % (id + 7)) | 1;
}
