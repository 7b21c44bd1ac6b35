#include "core/runner/opencl/suite/correctness/running/dialect.h"

namespace clgauge::opencl {
namespace {

using conformance::Type;

cl_device_fp_config floatConfig(const cl::Device& device, cl_device_info query)
{
    cl_device_fp_config config = 0; // Stays so where the device lacks the type.
    clGetDeviceInfo(device(), query, sizeof config, &config, nullptr);
    return config;
}

conformance::FloatRules floatRules(cl_device_fp_config config, bool isEmbedded)
{
    return {.hasDenormals = (config & CL_FP_DENORM) != 0,
            .hasInfinities = (config & CL_FP_INF_NAN) != 0,
            .hasSignedZeros = !isEmbedded,
            .roundsToNearest = (config & CL_FP_ROUND_TO_NEAREST) != 0};
}

QStringList languageFeatures(const cl::Device& device)
{
    std::size_t bytes = 0;
    clGetDeviceInfo(device(), CL_DEVICE_OPENCL_C_FEATURES, 0, nullptr, &bytes);
    std::vector<cl_name_version> features(bytes / sizeof(cl_name_version));
    clGetDeviceInfo(device(), CL_DEVICE_OPENCL_C_FEATURES, bytes, features.data(), nullptr);
    QStringList names;
    for (const cl_name_version& feature : features)
        names << QString::fromUtf8(feature.name);
    return names;
}

} // namespace

Dialect Dialect::of(const Session& session)
{
    const cl::Device& device = session.device();
    const DeviceFacts& facts = session.facts();
    Dialect dialect{.promises = facts.extensions};
    dialect.version = QVersionNumber::fromString(
        QString::fromUtf8(device.getInfo<CL_DEVICE_OPENCL_C_VERSION>().c_str()).section(u' ', 2, 2));
    if (facts.version >= QVersionNumber(3, 0)) {
        dialect.version = {3, 0};
        dialect.promises << languageFeatures(device);
    } else if (dialect.isAtLeast(2, 0)) {
        dialect.promises << "__opencl_c_atomic_order_seq_cst"
                         << "__opencl_c_atomic_scope_device"
                         << "__opencl_c_work_group_collective_functions";
    }
    if (dialect.isAtLeast(2, 0))
        dialect.newestOption = "-cl-std=CL" + dialect.version.toString();

    conformance::Profile& profile = dialect.profile;
    profile.types = {Type::Char, Type::UChar, Type::Short, Type::UShort, Type::Int, Type::UInt, Type::Float};
    if (facts.hasInt64)
        profile.types << Type::Long << Type::ULong;
    if (facts.hasDoubles)
        profile.types << Type::Double;
    if (facts.hasHalves)
        profile.types << Type::Half;
    std::ranges::sort(profile.types);
    profile.isEmbedded = device.getInfo<CL_DEVICE_PROFILE>().starts_with("EMBEDDED");
    // Older specifications allow it any value.
    profile.hasExactMad = dialect.isAtLeast(3, 0) && !profile.isEmbedded;
    const cl_device_fp_config floats = floatConfig(device, CL_DEVICE_SINGLE_FP_CONFIG);
    profile.floats = floatRules(floats, profile.isEmbedded);
    profile.halves = floatRules(floatConfig(device, CL_DEVICE_HALF_FP_CONFIG), profile.isEmbedded);
    profile.doubles = floatRules(floatConfig(device, CL_DEVICE_DOUBLE_FP_CONFIG), false);
    dialect.canRoundDivisionCorrectly = (floats & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0;
    return dialect;
}

QString Dialect::prologue() const
{
    QString pragmas;
    for (const QString& extension : promises) {
        if (extension.startsWith("cl_khr_fp") || (extension.startsWith("cl_khr_") && extension.endsWith("_atomics"))
            || extension == "cl_khr_subgroups" || extension == "cl_khr_3d_image_writes")
            pragmas += QStringLiteral("#pragma OPENCL EXTENSION %1 : enable\n").arg(extension);
    }
    return pragmas + "#pragma OPENCL FP_CONTRACT OFF\n";
}

} // namespace clgauge::opencl
