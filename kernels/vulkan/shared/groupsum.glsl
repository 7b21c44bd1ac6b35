shared SCALAR summands[GROUP];

// The sum of the work-group's values, for invocation 0 alone. A barrier must come before the next call.
SCALAR sumOverGroup(SCALAR value)
{
    summands[localIndex] = value;
    barrier();
    if (localIndex < 16) {
        EACH (other, GROUP / 16 - 1)
            value += summands[localIndex + 16 * (other + 1)];
        summands[localIndex] = value;
    }
    barrier();
    if (localIndex == 0) {
        EACH (other, 15)
            value += summands[other + 1];
    }
    return value;
}
