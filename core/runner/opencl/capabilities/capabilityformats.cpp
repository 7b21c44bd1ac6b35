#include "core/runner/opencl/capabilities/capabilityformats.h"

#include "core/model/notes/phrase.h"
#include "core/runner/opencl/runtime/cl.h"

#include <QLocale>
#include <QStringList>

namespace clgauge::opencl::capability {
namespace {

quint64 integerOf(QByteArrayView bytes)
{
    return bytes.size() == sizeof(quint32) ? valueOf<quint32>(bytes) : valueOf<quint64>(bytes);
}

QString orNone(const QString& words)
{
    return words.isEmpty() ? QT_TRANSLATE_NOOP("Saved", "None") : words;
}

template<typename T>
QStringList eachOf(QByteArrayView bytes, auto format)
{
    QStringList items;
    for (; std::cmp_greater_equal(bytes.size(), sizeof(T)); bytes = bytes.sliced(sizeof(T)))
        items << format(valueOf<T>(bytes));
    return items;
}

QStringList sizesOf(QByteArrayView bytes)
{
    return eachOf<size_t>(bytes, [](size_t size) { return QString::number(size); });
}

// The names are those of bits 0, 1, 2 and so on.
QString flagNames(QByteArrayView bytes, const QStringList& names)
{
    const quint64 flags = integerOf(bytes);
    QStringList set;
    for (int bit = 0; bit < 64; ++bit) {
        if (flags >> bit & 1)
            set << names.value(bit, QStringLiteral("bit %1").arg(bit));
    }
    return orNone(set.join(u", "));
}

QString enumName(QByteArrayView bytes, const QStringList& names)
{
    return names.value(valueOf<cl_uint>(bytes), number(bytes));
}

} // namespace

QString text(QByteArrayView bytes)
{
    return QString::fromUtf8(bytes.data(), qstrnlen(bytes.data(), bytes.size())).simplified();
}

QString yesOrNo(QByteArrayView bytes)
{
    return integerOf(bytes) ? QT_TRANSLATE_NOOP("Saved", "Yes") : QT_TRANSLATE_NOOP("Saved", "No");
}

QString number(QByteArrayView bytes)
{
    return QString::number(integerOf(bytes));
}

QString hexadecimal(QByteArrayView bytes)
{
    return "0x" + QString::number(integerOf(bytes), 16);
}

QString dataSize(QByteArrayView bytes)
{
    const auto size = static_cast<qint64>(integerOf(bytes));
    return QLocale::c().formattedDataSize(size).remove(QStringLiteral(".00"));
}

QString bits(QByteArrayView bytes)
{
    return SavedText(Phrase::Bits, number(bytes)).english;
}

QString megahertz(QByteArrayView bytes)
{
    return SavedText(Phrase::Megahertz, number(bytes)).english;
}

QString nanoseconds(QByteArrayView bytes)
{
    return number(bytes) + " ns";
}

QString dimensions(QByteArrayView bytes)
{
    return sizesOf(bytes).join(u" × ");
}

QString sizeList(QByteArrayView bytes)
{
    return orNone(sizesOf(bytes).join(u", "));
}

QString namesWithVersions(QByteArrayView bytes)
{
    const auto format = [](const cl_name_version& item) {
        return QStringLiteral("%1 %2.%3")
            .arg(text({item.name, sizeof item.name}), QString::number(CL_VERSION_MAJOR(item.version)),
                 QString::number(CL_VERSION_MINOR(item.version)));
    };
    return orNone(eachOf<cl_name_version>(bytes, format).join(u", "));
}

QString featureNames(QByteArrayView bytes)
{
    QStringList names = eachOf<cl_name_version>(bytes, [](const auto& item) {
        return text({item.name, sizeof item.name});
    });
    names.sort();
    return orNone(names.join(u", "));
}

QString deviceTypes(QByteArrayView bytes)
{
    return flagNames(bytes, {QT_TRANSLATE_NOOP("Saved", "default"), "CPU", "GPU",
                             QT_TRANSLATE_NOOP("Saved", "accelerator"), QT_TRANSLATE_NOOP("Saved", "custom")});
}

QString cacheType(QByteArrayView bytes)
{
    return enumName(bytes, {QT_TRANSLATE_NOOP("Saved", "None"), QT_TRANSLATE_NOOP("Saved", "Read-only"),
                            QT_TRANSLATE_NOOP("Saved", "Read and write")});
}

QString localMemoryType(QByteArrayView bytes)
{
    return enumName(bytes, {QT_TRANSLATE_NOOP("Saved", "None"), QT_TRANSLATE_NOOP("Saved", "Dedicated"),
                            QT_TRANSLATE_NOOP("Saved", "Global")});
}

QString floatFlags(QByteArrayView bytes)
{
    return flagNames(bytes,
                     {QT_TRANSLATE_NOOP("Saved", "denormals"), QT_TRANSLATE_NOOP("Saved", "infinity and NaN"),
                      QT_TRANSLATE_NOOP("Saved", "round to nearest"), QT_TRANSLATE_NOOP("Saved", "round to zero"),
                      QT_TRANSLATE_NOOP("Saved", "round to infinity"), QT_TRANSLATE_NOOP("Saved", "fused multiply-add"),
                      QT_TRANSLATE_NOOP("Saved", "in software"),
                      QT_TRANSLATE_NOOP("Saved", "correctly rounded divide and sqrt")});
}

QString queueFlags(QByteArrayView bytes)
{
    return flagNames(bytes, {QT_TRANSLATE_NOOP("Saved", "out of order"), QT_TRANSLATE_NOOP("Saved", "profiling"),
                             QT_TRANSLATE_NOOP("Saved", "on device"), QT_TRANSLATE_NOOP("Saved", "default on device")});
}

QString executionFlags(QByteArrayView bytes)
{
    return flagNames(bytes,
                     {QT_TRANSLATE_NOOP("Saved", "OpenCL kernels"), QT_TRANSLATE_NOOP("Saved", "native kernels")});
}

QString sharedMemoryFlags(QByteArrayView bytes)
{
    return flagNames(bytes, {QT_TRANSLATE_NOOP("Saved", "coarse-grained buffers"),
                             QT_TRANSLATE_NOOP("Saved", "fine-grained buffers"),
                             QT_TRANSLATE_NOOP("Saved", "fine-grained system"), QT_TRANSLATE_NOOP("Saved", "atomics")});
}

QString atomicFlags(QByteArrayView bytes)
{
    return flagNames(bytes,
                     {QT_TRANSLATE_NOOP("Saved", "relaxed"), QT_TRANSLATE_NOOP("Saved", "acquire and release"),
                      QT_TRANSLATE_NOOP("Saved", "sequentially consistent"),
                      QT_TRANSLATE_NOOP("Saved", "work-item scope"), QT_TRANSLATE_NOOP("Saved", "work-group scope"),
                      QT_TRANSLATE_NOOP("Saved", "device scope"), QT_TRANSLATE_NOOP("Saved", "all-devices scope")});
}

QString deviceQueueFlags(QByteArrayView bytes)
{
    return flagNames(
        bytes, {QT_TRANSLATE_NOOP("Saved", "supported"), QT_TRANSLATE_NOOP("Saved", "replaceable default queue")});
}

QString dotProductFlags(QByteArrayView bytes)
{
    return flagNames(bytes, {QT_TRANSLATE_NOOP("Saved", "4 × 8 bits packed"), "4 × 8 bits"});
}

QString intelFeatureFlags(QByteArrayView bytes)
{
    return flagNames(bytes, {"DP4A", "DPAS"});
}

} // namespace clgauge::opencl::capability
