// Each invocation finds its arguments in its part of the input, and leaves its results in its part of the output. The
// host picks a case by the text of its CASE line.

#include "common.glsl"

BUFFER(0, readonly, uint, inputs);
BUFFER(1, coherent, uint, outputs);
layout(push_constant) uniform Numbers { uint which; uint inputBytes; uint outputBytes; };

#define CASE(number, expression) case number: store(0, expression); break;

// By way of words, since not every device can address less.
uvec2 loadBits(uint offset, uint bytes)
{
    const uint at = min(globalIndex * inputBytes + offset, 4 * inputs.length() - bytes);
    return bytes == 8 ? uvec2(inputs[at / 4], inputs[at / 4 + 1]) : uvec2(inputs[at / 4] >> at % 4 * 8, 0);
}

void store(uint offset, uint value) { outputs[(globalIndex * outputBytes + offset) / 4] = value; }
void store(uint offset, int value) { store(offset, uint(value)); }
void store(uint offset, bool value) { store(offset, uint(value)); }
void store(uint offset, float value) { store(offset, floatBitsToUint(value)); }

void store(uint offset, uvec2 value)
{
    store(offset, value.x);
    store(offset + 4, value.y);
}

void storeNarrow(uint offset, uint bits, uint value)
{
    const uint at = globalIndex * outputBytes + offset;
    const uint mask = (1u << bits) - 1 << at % 4 * 8;
    atomicAnd(outputs[at / 4], ~mask);
    atomicOr(outputs[at / 4], value << at % 4 * 8 & mask);
}

// The first argument as each type of 32 bits, for conversions.
#define anInt int(loadBits(0, 4).x)
#define aUint loadBits(0, 4).x
#define aFloat uintBitsToFloat(loadBits(0, 4).x)
