// Each work-group gets GROUP * RUN vectors in a row, and its invocations take turns within them.

layout(constant_id = 1) const uint RUN = 1;

#define IN_RUN(turn) ((groupIndex * RUN + (turn)) * GROUP + localIndex)
