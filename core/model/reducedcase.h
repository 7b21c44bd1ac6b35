#pragma once

#include "core/model/packedcode.h"

#include <QJsonObject>
#include <QList>

namespace clgauge {

// Bit patterns, taken as unsigned numbers. Both ends belong to it.
struct BitRange {
    quint64 low = 0;
    quint64 high = 0;

    bool operator==(const BitRange&) const = default;
};

// What a place in a kernel's output may hold. It needs no knowledge of types: read an unsigned little-endian number of
// `bytes` bytes at `offset`, or the wrapping sum of `terms` such numbers in a row, and look for it in the ranges.
struct Expectation {
    qint64 offset = 0;
    int bytes = 4;
    int terms = 1;
    QList<BitRange> accepted;
};

// The numbers are the API's own: in OpenCL, those of CL_ADDRESS_REPEAT, CL_FILTER_LINEAR and so on.
struct ReducedSampler {
    bool isNormalized = false;
    int addressing = 0;
    int filter = 0;
};

// Likewise CL_MEM_OBJECT_IMAGE2D, CL_RGBA and CL_UNORM_INT8.
struct ReducedImage {
    int type = 0;
    int channelOrder = 0;
    int channelType = 0;
    QList<qint64> region; // Three numbers, as clEnqueueReadImage takes them; an array's layers are its last dimension.
    QByteArray pixels; // Without padding.
    bool isWritten = false; // Then it is write-only, and its pixels after the launch count as the output.
    std::optional<ReducedSampler> sampler;
};

struct ShaderConstant {
    qint64 id = 0;
    qint64 value = 0;
};

// What a pipeline is made with, besides its SPIR-V.
struct ShaderSettings {
    QList<ShaderConstant> constants;
    bool needsFullSubgroups = false;
    int subgroupSize = 0; // 0 leaves it to the driver.
};

// Its bindings are the input, the output, and a spare word for each invocation.
struct ReducedShader {
    PackedCode spirv;
    ShaderSettings settings;
    QList<qint64> pushConstants;
};

// One launch that shows one function's failure, and needs nothing else. The kernel's arguments are the input buffer,
// the output buffer and the int 0; then the image, and then its sampler, where there are such.
struct ReducedCase {
    QString source;
    QString options;
    QString kernel;
    qint64 globalSize = 1;
    qint64 localSize = 1;
    QByteArray input;
    QByteArray output; // What the output buffer starts with; zeros follow, up to outputBytes.
    qint64 outputBytes = 0;
    std::optional<ReducedImage> image;
    std::optional<ReducedShader> shader; // Under Vulkan, where `source` is only for people to read.
    // Absent if the build or the launch itself fails.
    std::optional<Expectation> expectation;
    // Something that the driver may choose, such as the size of sub-groups. Unless it holds, the case says nothing.
    std::optional<Expectation> premise;
    QJsonObject unknown;
};

} // namespace clgauge
