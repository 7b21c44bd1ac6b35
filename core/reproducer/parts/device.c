#define _POSIX_C_SOURCE 200809L
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { RIGHT, WRONG, NOT_TRIED };

#define QUIT(status, ...) (printf(__VA_ARGS__), puts(""), exit(status))
#define CALL(call) ((error = (call)) ? QUIT(WRONG, "FAILED with error %d: %s", error, #call) : (void)0)
#define MAKE(object, call) ((object) = (call), error ? QUIT(WRONG, "FAILED with error %d: %s", error, #call) : (void)0)

cl_int error;
cl_device_id device;
cl_context context;
cl_command_queue queue;

// Takes the device that `choice` names by number or in part. Without one, the likeliest to be the reporter's.
void openDevice(const char* choice, cl_command_queue_properties properties)
{
    cl_platform_id platforms[32];
    cl_uint platformCount = 0;
    int number = 0, bestScore = 0, chosen = 0;
    clGetPlatformIDs(32, platforms, &platformCount);
    for (cl_uint p = 0; p < platformCount && p < 32; ++p) {
        cl_device_id devices[64];
        cl_uint deviceCount = 0;
        clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, 64, devices, &deviceCount);
        for (cl_uint d = 0; d < deviceCount && d < 64; ++d, ++number) {
            char platform[512] = "", name[512] = "", driver[512] = "", digits[16];
            cl_device_type type = 0;
            clGetPlatformInfo(platforms[p], CL_PLATFORM_NAME, sizeof platform - 1, platform, NULL);
            clGetDeviceInfo(devices[d], CL_DEVICE_NAME, sizeof name - 1, name, NULL);
            clGetDeviceInfo(devices[d], CL_DRIVER_VERSION, sizeof driver - 1, driver, NULL);
            clGetDeviceInfo(devices[d], CL_DEVICE_TYPE, sizeof type, &type, NULL);
            printf("Device %d: %s, %s, driver %s\n", number, name, platform, driver);

            snprintf(digits, sizeof digits, "%d", number);
            int score = 1 + !!(type & CL_DEVICE_TYPE_GPU) + 2 * !!strstr(platform, reportedPlatform)
                + 4 * !!strstr(name, reportedDevice);
            if (choice && !(strlen(choice) <= 2 ? !strcmp(choice, digits) : strstr(name, choice) || strstr(platform, choice)))
                score = 0;
            if (score > bestScore) {
                bestScore = score;
                chosen = number;
                device = devices[d];
            }
        }
    }
    if (!device)
        QUIT(NOT_TRIED, "There is no such device.");
    printf("Using device %d.\n", chosen);
    MAKE(context, clCreateContext(NULL, 1, &device, NULL, NULL, &error));
    MAKE(queue, clCreateCommandQueue(context, device, properties, &error));
}

cl_program built(cl_program program, const char* options)
{
    const cl_int status = clBuildProgram(program, 1, &device, options, NULL, NULL);
    if (status == CL_SUCCESS)
        return program;
    size_t size = 0;
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    char* log = calloc(size + 1, 1);
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    QUIT(WRONG, "FAILED to build, with error %d:\n%s", status, log);
}

cl_program build(const char* source, const char* options)
{
    cl_program program;
    MAKE(program, clCreateProgramWithSource(context, 1, &source, NULL, &error));
    return built(program, options);
}

typedef struct {
    size_t size;
    const void* value;
} Argument;

#define VALUE(Type, ...) {sizeof(Type), &(Type){__VA_ARGS__}}

typedef struct {
    cl_kernel kernel;
    size_t global[3], local[3];
} Launch;

// The arguments end with one of size 0.
Launch setUp(cl_program program, const char* name, Launch launch, const Argument* arguments)
{
    MAKE(launch.kernel, clCreateKernel(program, name, &error));
    for (cl_uint i = 0; arguments[i].size > 0; ++i)
        CALL(clSetKernelArg(launch.kernel, i, arguments[i].size, arguments[i].value));
    return launch;
}

void enqueue(const Launch* launch, cl_event* event)
{
    const cl_uint dimensions = launch->global[2] ? 3 : launch->global[1] ? 2 : 1;
    const size_t* local = launch->local[0] ? launch->local : NULL;
    CALL(clEnqueueNDRangeKernel(queue, launch->kernel, dimensions, NULL, launch->global, local, 0, NULL, event));
}

double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + 1e-9 * time.tv_nsec;
}
