// With a constant that no cache has seen.
cl_program buildAfresh(const char* source, const char* options)
{
    char line[64];
    snprintf(line, sizeof line, "\n__constant uint fresh = %uU;\n", (unsigned)(uint64_t)(1e6 * now()));
    const char* texts[] = {source, line};
    cl_program program;
    MAKE(program, clCreateProgramWithSource(context, 2, texts, NULL, &error));
    return built(program, options);
}
