typedef struct {
    size_t size;
    long double (*read)(const unsigned char*);
} Type;

#define NUMBER(T) \
    long double read_##T(const unsigned char* bytes) { T number; return *(T*)memcpy(&number, bytes, sizeof number); } \
    const Type as_##T = {sizeof(T), read_##T}

NUMBER(uint8_t); NUMBER(uint16_t); NUMBER(uint32_t); NUMBER(uint64_t); NUMBER(float);
NUMBER(int8_t); NUMBER(int16_t); NUMBER(int32_t); NUMBER(int64_t); NUMBER(double);

typedef struct {
    const char* name;
    Buffer buffer;
    const Type* type;
    size_t first, count;
} Output;

// Each number must lie within the tolerance of its bounds, which repeat as far as needed.
void expect(Output output, const Type* boundType, Data lowest, Data highest, double tolerance)
{
    const size_t size = output.type->size, period = lowest.size / boundType->size;
    const size_t perFetch = period * (1 + (4 << 20) / period);
    for (size_t start = 0; start < output.count; start += perFetch) {
        const size_t count = smaller(perFetch, output.count - start);
        const Data data = fetch(output.buffer, (output.first + start) * size, count * size);
        for (size_t at = 0; at < count; at += period) {
            const size_t length = smaller(period, count - at);
            if (boundType == output.type && !memcmp(data.bytes + at * size, lowest.bytes, length * size))
                continue;
            for (size_t i = 0; i < length; ++i) {
                const long double found = output.type->read(data.bytes + (at + i) * size);
                const long double low = boundType->read(lowest.bytes + i * boundType->size) - tolerance;
                const long double high = boundType->read(highest.bytes + i * boundType->size) + tolerance;
                if (found >= low && found <= high)
                    continue;
                printf("WRONG at %s[%zu] of %zu: expected %.15Lg", output.name, start + at + i, output.count, low);
                if (high != low)
                    printf(" to %.15Lg", high);
                QUIT(WRONG, ", found %.15Lg.", found);
            }
        }
        free(data.bytes);
    }
}

// Equal inputs must give equal results, however the device rounds.
void expectRepeats(Output output, size_t period)
{
    const Data first = fetch(output.buffer, output.first * output.type->size, period * output.type->size);
    expect(output, output.type, first, first, 0);
    free(first.bytes);
}
