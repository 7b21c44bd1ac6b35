#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { RIGHT, WRONG, NOT_TRIED };

#define QUIT(status, ...) (printf(__VA_ARGS__), puts(""), exit(status))

// Lists a device, and rates it: 0 unless `choice` names it by number or in part, and the more the likelier it is to be
// the reporter's.
int offer(const char* choice, int number, const char* name, const char* platform, const char* driver, int isGpu)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    printf("Device %d: %s, %s, driver %s\n", number, name, platform, driver);
    if (choice && !(strlen(choice) <= 2 ? !strcmp(choice, digits) : strstr(name, choice) || strstr(platform, choice)))
        return 0;
    return 1 + isGpu + 2 * !!strstr(platform, reportedPlatform) + 4 * !!strstr(name, reportedDevice);
}

double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + 1e-9 * time.tv_nsec;
}

// From being queued to starting, on the device's clock, where that is what the test measures.
double delays[1024];
int delayCount;

typedef struct {
    unsigned char* bytes;
    size_t size;
} Data;

// Some bytes, and then `length` more that each repeat the byte `distance` before it.
typedef struct {
    const char* base64;
    size_t distance, length;
} Stretch;

Data unpack(const Stretch* stretch, size_t size)
{
    const char* digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Data data = {malloc(size + 1), 0};
    for (; data.size < size; ++stretch) {
        unsigned bits = 0, bitCount = 0;
        for (const char* digit = stretch->base64; *digit; ++digit) {
            bits = bits << 6 | (unsigned)(strchr(digits, *digit) - digits);
            if ((bitCount += 6) >= 8)
                data.bytes[data.size++] = (unsigned char)(bits >> (bitCount -= 8));
        }
        for (size_t i = 0; i < stretch->length; ++i, ++data.size)
            data.bytes[data.size] = data.bytes[data.size - stretch->distance];
    }
    return data;
}

size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}
