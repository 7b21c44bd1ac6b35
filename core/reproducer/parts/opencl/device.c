#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#define CALL(call) ((error = (call)) ? QUIT(WRONG, "FAILED with error %d: %s", error, #call) : (void)0)
#define MAKE(object, call) ((object) = (call), error ? QUIT(WRONG, "FAILED with error %d: %s", error, #call) : (void)0)

cl_int error;
cl_device_id device;
cl_context context;
cl_command_queue queue;

void openDevice(const char* choice)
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
            char platform[512] = "", name[512] = "", driver[512] = "";
            cl_device_type type = 0;
            clGetPlatformInfo(platforms[p], CL_PLATFORM_NAME, sizeof platform - 1, platform, NULL);
            clGetDeviceInfo(devices[d], CL_DEVICE_NAME, sizeof name - 1, name, NULL);
            clGetDeviceInfo(devices[d], CL_DRIVER_VERSION, sizeof driver - 1, driver, NULL);
            clGetDeviceInfo(devices[d], CL_DEVICE_TYPE, sizeof type, &type, NULL);
            const int score = offer(choice, number, name, platform, driver, !!(type & CL_DEVICE_TYPE_GPU));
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
    MAKE(queue, clCreateCommandQueue(context, device, timesDispatch ? CL_QUEUE_PROFILING_ENABLE : 0, &error));
}

void finish(void)
{
    CALL(clFinish(queue));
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

void runAndWait(const Launch* launch)
{
    cl_event event;
    enqueue(launch, &event);
    CALL(clFinish(queue));
    if (timesDispatch && delayCount < 1024) {
        cl_ulong queued, started;
        CALL(clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_QUEUED, sizeof queued, &queued, NULL));
        CALL(clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof started, &started, NULL));
        delays[delayCount++] = 1e-9 * (cl_long)(started - queued);
    }
    clReleaseEvent(event);
}

// Some drivers tell of a failed launch only through its event.
void runChecked(const Launch* launch)
{
    cl_event event;
    cl_int status;
    enqueue(launch, &event);
    CALL(clFinish(queue));
    CALL(clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL));
    if (status < 0)
        QUIT(WRONG, "FAILED with error %d: the launch.", status);
}
