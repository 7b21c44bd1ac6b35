// CHAINS independent values, each taken through STEPS operations an iteration.

layout(constant_id = 1) const uint CHAINS = 1;
layout(constant_id = 2) const uint STEPS = 2;

BUFFER(0, , uint, tally);
layout(push_constant) uniform Numbers { uint iterations; int operand; };
