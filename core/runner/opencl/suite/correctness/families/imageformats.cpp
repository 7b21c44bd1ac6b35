#include "core/runner/opencl/suite/correctness/families/imageformats.h"

namespace clgauge::opencl {
namespace {

using Encoding = conformance::PixelFormat::Encoding;

struct ChannelOrder {
    cl_channel_order code;
    const char* name;
    const char* channels;
};

struct ChannelType {
    cl_channel_type code;
    const char* name;
    Encoding encoding;
    QList<int> bitCounts; // Of each channel alike; or of a packed pixel's blue, green, red and unused bits.
};

constexpr std::array<ChannelOrder, 13> channelOrders{{
    {CL_R, "R", "R"},
    {CL_A, "A", "A"},
    {CL_RG, "RG", "RG"},
    {CL_RA, "RA", "RA"},
    {CL_RGB, "RGB", "BGRx"},
    {CL_RGBA, "RGBA", "RGBA"},
    {CL_BGRA, "BGRA", "BGRA"},
    {CL_ARGB, "ARGB", "ARGB"},
    {CL_ABGR, "ABGR", "ABGR"},
    {CL_INTENSITY, "INTENSITY", "I"},
    {CL_LUMINANCE, "LUMINANCE", "L"},
    {CL_sRGBA, "sRGBA", "RGBA"},
    {CL_sBGRA, "sBGRA", "BGRA"},
}};

const QList<ChannelType> channelTypes{
    {CL_UNORM_INT8, "UNORM_INT8", Encoding::Unorm, {8}},
    {CL_UNORM_INT16, "UNORM_INT16", Encoding::Unorm, {16}},
    {CL_SNORM_INT8, "SNORM_INT8", Encoding::Snorm, {8}},
    {CL_SNORM_INT16, "SNORM_INT16", Encoding::Snorm, {16}},
    {CL_SIGNED_INT8, "SIGNED_INT8", Encoding::Signed, {8}},
    {CL_SIGNED_INT16, "SIGNED_INT16", Encoding::Signed, {16}},
    {CL_SIGNED_INT32, "SIGNED_INT32", Encoding::Signed, {32}},
    {CL_UNSIGNED_INT8, "UNSIGNED_INT8", Encoding::Unsigned, {8}},
    {CL_UNSIGNED_INT16, "UNSIGNED_INT16", Encoding::Unsigned, {16}},
    {CL_UNSIGNED_INT32, "UNSIGNED_INT32", Encoding::Unsigned, {32}},
    {CL_HALF_FLOAT, "HALF_FLOAT", Encoding::Float, {16}},
    {CL_FLOAT, "FLOAT", Encoding::Float, {32}},
    {CL_UNORM_SHORT_565, "UNORM_SHORT_565", Encoding::Unorm, {5, 6, 5}},
    {CL_UNORM_SHORT_555, "UNORM_SHORT_555", Encoding::Unorm, {5, 5, 5, 1}},
    {CL_UNORM_INT_101010, "UNORM_INT_101010", Encoding::Unorm, {10, 10, 10, 2}},
};

} // namespace

QList<ImageFormat> ImageFormat::offered(const cl::Context& context, cl_mem_object_type imageType, bool isWritten)
{
    std::vector<cl::ImageFormat> listed;
    context.getSupportedImageFormats(isWritten ? CL_MEM_WRITE_ONLY : CL_MEM_READ_ONLY, imageType, &listed);
    QList<ImageFormat> formats;
    for (const ChannelOrder& order : channelOrders) {
        for (const ChannelType& type : channelTypes) {
            const bool isPacked = type.bitCounts.size() > 1;
            const auto isThis = [&](const cl::ImageFormat& format) {
                return format.image_channel_order == order.code && format.image_channel_data_type == type.code;
            };
            if (isPacked != (order.code == CL_RGB) || std::ranges::none_of(listed, isThis))
                continue;
            const QByteArray channels = QByteArray(order.channels).left(isPacked ? type.bitCounts.size() : 4);
            formats.append(
                {{order.code, type.code},
                 order.name,
                 type.name,
                 {channels, type.encoding, isPacked ? type.bitCounts : QList<int>(channels.size(), type.bitCounts[0]),
                  order.name[0] == 's'}});
        }
    }
    return formats;
}

} // namespace clgauge::opencl
