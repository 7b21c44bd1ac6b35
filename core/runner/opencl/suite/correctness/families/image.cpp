#include "core/runner/conformance/functions/functions.h"
#include "core/runner/conformance/images/picture.h"
#include "core/runner/opencl/suite/correctness/conformancetest.h"
#include "core/runner/opencl/suite/correctness/families/imageformats.h"
#include "core/runner/opencl/suite/correctness/running/calls.h"

namespace clgauge::opencl {
namespace {

using conformance::Picture, conformance::Sampling;

struct ImageKind {
    cl_mem_object_type code;
    QString name;
    QList<int> sizes;
    QString coordinate;

    bool isArray() const { return name.endsWith("array"); }
};

const QList<ImageKind> imageKinds{
    {CL_MEM_OBJECT_IMAGE2D, "image2d", {32, 8}, "x.xy"},
    {CL_MEM_OBJECT_IMAGE3D, "image3d", {8, 4, 2}, "x"},
    {CL_MEM_OBJECT_IMAGE1D, "image1d", {64}, "x.x"},
    {CL_MEM_OBJECT_IMAGE1D_ARRAY, "image1d_array", {16, 4}, "x.xy"},
    {CL_MEM_OBJECT_IMAGE2D_ARRAY, "image2d_array", {8, 2, 4}, "x"},
};

QString samplerText(const Sampling& sampling)
{
    constexpr std::array modes{"NONE", "CLAMP_TO_EDGE", "CLAMP", "REPEAT", "MIRRORED_REPEAT"};
    return QStringLiteral("CLK_NORMALIZED_COORDS_%1 | CLK_ADDRESS_%2 | CLK_FILTER_%3")
        .arg(sampling.isNormalized ? "TRUE" : "FALSE", modes.at(static_cast<int>(sampling.addressing)),
             sampling.isLinear ? "LINEAR" : "NEAREST");
}

// The checks of one kind of image in one format.
struct ImageChecks {
    const ImageKind& kind;
    const ImageFormat& format;
    const Dialect& dialect;

    Profile profile() const { return profileForImages(dialect.profile); }

    Picture picture(bool isPlain) const
    {
        Picture picture{format.pixel, kind.sizes, kind.isArray()};
        picture.pixels =
            isPlain ? format.pixel.plainPixels(picture.pixelCount()) : format.pixel.hardPixels(picture.pixelCount());
        return picture;
    }

    static QString suffixOf(Type color)
    {
        return QMap<Type, QString>{{Type::Float, "f"}, {Type::Half, "h"}, {Type::Int, "i"}, {Type::UInt, "ui"}}[color];
    }

    ReducedImage imageOf(const Picture& picture) const
    {
        return {static_cast<int>(kind.code),
                static_cast<int>(format.codes.image_channel_order),
                static_cast<int>(format.codes.image_channel_data_type),
                {kind.sizes[0], kind.sizes.value(1, 1), kind.sizes.value(2, 1)},
                picture.pixels};
    }

    Check check(const Function& function, const QString& name, const QString& detail, const QString& statement,
                const ReducedImage& image) const
    {
        const QString access = image.isWritten ? "write" : "read";
        const QString label =
            QStringLiteral("%1(%2_t, %3 %4%5)")
                .arg(name, kind.name, format.order, format.type, detail.isEmpty() ? QString() : ", " + detail);
        Check check = checkOf(function, profile(), {{{}, statement}});
        check.function = label;
        check.cases[0].frame =
            Frame::of("images", access + u'_' + kind.name + (image.sampler ? "_sampled" : "_plain"),
                      {{"PARAMETERS", QStringLiteral("__%1_only %2_t image%3")
                                          .arg(access, kind.name, image.sampler ? ", sampler_t sampler" : "")}});
        check.launches = [launches = check.launches, label, image] {
            QList<Launch> list = launches();
            for (Launch& launch : list) {
                launch.trial.call = label;
                launch.trial.image = image;
                // A written pixel lies where the coordinates say, so no work-item can be cut out.
                launch.trial.outputBytesPerItem *= !image.isWritten;
            }
            return list;
        };
        return check;
    }

    Check sampled(const Function& function, const Picture& picture, const Sampling& sampling,
                  const QString& detail) const
    {
        const QString name = "read_image" + suffixOf(function.results[0].type);
        const QString sampler = QStringLiteral("sampler%1%2%3")
                                    .arg(int{sampling.isNormalized})
                                    .arg(static_cast<int>(sampling.addressing))
                                    .arg(int{sampling.isLinear});
        Check result =
            check(function, name, detail, QStringLiteral("*r = %1(image, %2, %3);").arg(name, sampler, kind.coordinate),
                  imageOf(picture));
        result.definitions = QStringLiteral("__constant sampler_t %1 = %2;").arg(sampler, samplerText(sampling));
        return result;
    }

    Check read(Type color) const
    {
        const Picture hard = picture(false);
        return sampled(hard.read(color, profile()), hard, {}, {});
    }

    Check written(Type color) const
    {
        ReducedImage image = imageOf(picture(false));
        image.pixels.fill(conformance::poisonByte);
        image.isWritten = true;
        const QString name = "write_image" + suffixOf(color);
        return check(picture(false).write(color), name, {},
                     QStringLiteral("%1(image, %2, y);").arg(name, kind.coordinate), image);
    }

    // What lies outside, which depends on the channels.
    Check border() const
    {
        const Picture plain = picture(true);
        const Sampling clamp{.addressing = Sampling::Addressing::Clamp};
        return sampled(plain.sample(clamp, Type::Int, profile()), plain, clamp, "border");
    }

    Checks samplers() const
    {
        const Picture plain = picture(true);
        const QString name = "read_image" + suffixOf(format.pixel.colorType());
        const bool canFilter =
            format.pixel.colorType() == Type::Float && (!dialect.profile.isEmbedded || format.type != "FLOAT");
        Checks checks;
        for (const Sampling& sampling : Sampling::every()) {
            if (sampling.isLinear && !canFilter)
                continue;
            const Function function = plain.sample(sampling, Type::Float, profile());
            checks << sampled(function, plain, sampling, samplerText(sampling));
            if (kind.code != CL_MEM_OBJECT_IMAGE2D)
                continue;
            ReducedImage image = imageOf(plain);
            image.sampler = {sampling.isNormalized, CL_ADDRESS_NONE + static_cast<int>(sampling.addressing),
                             sampling.isLinear ? CL_FILTER_LINEAR : CL_FILTER_NEAREST};
            checks << check(function, name, samplerText(sampling).replace("CLK_", "CL_") + " as an argument",
                            QStringLiteral("*r = %1(image, sampler, x.xy);").arg(name), image);
        }
        if (dialect.isAtLeast(1, 2))
            checks << check(plain.read(format.pixel.colorType(), profile()), name, "no sampler",
                            QStringLiteral("*r = %1(image, %2);").arg(name, kind.coordinate), imageOf(plain));
        return checks;
    }

    Checks queries() const
    {
        const qsizetype axes = kind.sizes.size() - kind.isArray();
        QList<std::pair<QString, int>> answers{{"channel_order(image) == CLK_" + format.order, 1},
                                               {"channel_data_type(image) == CLK_" + format.type, 1}};
        for (qsizetype axis = 0; axis < kind.sizes.size(); ++axis)
            answers.append({std::array{"width(image)", "height(image)", "depth(image)", "array_size(image)"}.at(
                                axis < axes ? axis : 3),
                            kind.sizes[axis]});
        if (axes > 1)
            answers.append({"dim(image).y", kind.sizes[1]});
        Checks checks;
        for (const auto& [query, answer] : answers)
            checks << check(conformance::constant({}, Type::Int, answer), "get_image_" + query.section(u'(', 0, 0), {},
                            "*r = get_image_" + query + u';', imageOf(picture(true)));
        return checks;
    }
};

// Every format is tried in two dimensions, and a few of them in the other kinds of image and with every sampler.
bool isChief(const ImageFormat& format)
{
    return format.order == "RGBA"
           && QStringList{"UNORM_INT8", "FLOAT", "SIGNED_INT16", "UNSIGNED_INT32"}.contains(format.type);
}

bool takesHalves(const ImageFormat& format, const Dialect& dialect)
{
    return dialect.profile.types.contains(Type::Half) && format.order == "RGBA"
           && (format.type == "UNORM_INT8" || format.type == "HALF_FLOAT");
}

Checks checksOfKind(const ImageKind& kind, const cl::Context& context, const Dialect& dialect)
{
    const bool isPlane = kind.code == CL_MEM_OBJECT_IMAGE2D;
    Checks checks;
    for (const ImageFormat& format : ImageFormat::offered(context, kind.code, false)) {
        const ImageChecks of{kind, format, dialect};
        if (isPlane || isChief(format))
            checks << of.read(format.pixel.colorType()) << of.border();
        if (isPlane && takesHalves(format, dialect))
            checks << of.read(Type::Half);
        if (isChief(format) && (isPlane || format.type == "UNORM_INT8"))
            checks << of.samplers() << of.queries();
    }
    if ((kind.code == CL_MEM_OBJECT_IMAGE3D && !dialect.has("cl_khr_3d_image_writes"))
        || (kind.isArray() && dialect.profile.isEmbedded))
        return checks;
    for (const ImageFormat& format : ImageFormat::offered(context, kind.code, true)) {
        const ImageChecks of{kind, format, dialect};
        if ((isPlane || isChief(format)) && (!format.pixel.isSrgb || dialect.has("cl_khr_srgb_image_writes")))
            checks << of.written(format.pixel.colorType());
        if (isPlane && takesHalves(format, dialect))
            checks << of.written(Type::Half);
    }
    return checks;
}

Checks imageChecks(const Session& session, const Dialect& dialect)
{
    Checks checks;
    for (const ImageKind& kind : imageKinds.first(dialect.isAtLeast(1, 2) ? imageKinds.size() : 2)) {
        if (kind.code != CL_MEM_OBJECT_IMAGE3D || session.device().getInfo<CL_DEVICE_IMAGE3D_MAX_DEPTH>() > 0)
            checks << checksOfKind(kind, session.context(), dialect);
    }
    return checks;
}

} // namespace

void addImageChecks(Suite& suite)
{
    suite.add<ConformanceTest>("correctness.image", imageChecks);
}

} // namespace clgauge::opencl
