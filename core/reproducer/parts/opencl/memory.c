typedef cl_mem Buffer;

cl_mem makeBuffer(size_t size)
{
    cl_mem buffer;
    MAKE(buffer, clCreateBuffer(context, CL_MEM_READ_WRITE, size, NULL, &error));
    return buffer;
}

// Repeats the data over the first `size` bytes.
void fill(cl_mem buffer, size_t size, Data data)
{
    CALL(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, smaller(data.size, size), data.bytes, 0, NULL, NULL));
    for (size_t done = data.size; done < size; done *= 2)
        CALL(clEnqueueCopyBuffer(queue, buffer, buffer, 0, done, smaller(done, size - done), 0, NULL, NULL));
}

Data fetch(cl_mem buffer, size_t offset, size_t size)
{
    const Data data = {malloc(size), size};
    CALL(clEnqueueReadBuffer(queue, buffer, CL_TRUE, offset, size, data.bytes, 0, NULL, NULL));
    return data;
}

const size_t origin[3] = {0, 0, 0};

cl_mem makeImage(cl_mem_object_type type, cl_mem_flags flags, cl_image_format format, const size_t region[3])
{
    cl_image_desc shape = {.image_type = type, .image_width = region[0]};
    if (type == CL_MEM_OBJECT_IMAGE2D || type == CL_MEM_OBJECT_IMAGE2D_ARRAY || type == CL_MEM_OBJECT_IMAGE3D)
        shape.image_height = region[1];
    if (type == CL_MEM_OBJECT_IMAGE3D)
        shape.image_depth = region[2];
    if (type == CL_MEM_OBJECT_IMAGE1D_ARRAY || type == CL_MEM_OBJECT_IMAGE2D_ARRAY)
        shape.image_array_size = region[1 + (type == CL_MEM_OBJECT_IMAGE2D_ARRAY)];
    cl_mem image;
    MAKE(image, clCreateImage(context, flags, &format, &shape, NULL, &error));
    return image;
}

Data fetchImage(cl_mem image, const size_t region[3], size_t size)
{
    const Data data = {malloc(size), size};
    CALL(clEnqueueReadImage(queue, image, CL_TRUE, origin, region, 0, 0, data.bytes, 0, NULL, NULL));
    return data;
}
