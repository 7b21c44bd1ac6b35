// Builds the program's binary again, which is text, after replacing each even entry of `edits` with the next.
cl_program edit(cl_program program, const char* const* edits)
{
    size_t size;
    CALL(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
    char* text = calloc(2 * size + 1, 1);
    CALL(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof text, &text, NULL));
    for (; *edits; edits += 2) {
        const size_t from = strlen(edits[0]), to = strlen(edits[1]);
        for (char* at = text; (at = strstr(at, edits[0])); at += to) {
            memmove(at + to, at + from, strlen(at + from) + 1);
            memcpy(at, edits[1], to);
        }
    }
    size = strlen(text) + 1;
    MAKE(program, clCreateProgramWithBinary(context, 1, &device, &size, (const unsigned char**)&text, NULL, &error));
    return built(program, "");
}
