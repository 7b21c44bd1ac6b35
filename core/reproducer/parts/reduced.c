typedef struct {
    uint64_t low, high;
} BitRange;

// Whether the sum of `terms` unsigned numbers in a row, of `size` bytes each, lies in one of the ranges.
int holds(Data output, size_t offset, size_t size, size_t terms, size_t rangeCount, const BitRange* ranges)
{
    uint64_t bits = 0;
    for (size_t i = 0; i < terms * size && offset + i < output.size; ++i)
        bits += (uint64_t)output.bytes[offset + i] << i % size * 8;
    bits &= UINT64_MAX >> (64 - 8 * size);
    printf("The bits at byte %zu are 0x%llx. Accepted:", offset, (unsigned long long)bits);
    int isAccepted = 0;
    for (size_t i = 0; i < rangeCount; ++i) {
        printf("%s 0x%llx", i > 0 ? "," : "", (unsigned long long)ranges[i].low);
        if (ranges[i].high != ranges[i].low)
            printf(" to 0x%llx", (unsigned long long)ranges[i].high);
        isAccepted |= bits >= ranges[i].low && bits <= ranges[i].high;
    }
    puts(".");
    return isAccepted;
}

void prepare(void), launch(void), check(void);

int main(int argc, char** argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts(reported);
    openDevice(argc > 1 ? argv[1] : NULL);
    prepare();
    const double start = now();
    launch();
    finish();
    printf("Time: %.4g ms for the one launch.\n", 1e3 * (now() - start));
    check();
    QUIT(RIGHT, "The result is right.");
}
