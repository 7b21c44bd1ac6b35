#pragma once

#include <QString>

#include <algorithm>
#include <array>
#include <bit>

// Each turns a query's bytes into words. These are saved and compared between runs, so they follow no locale;
// CapabilityLine translates them.
namespace clgauge::opencl::capability {

// Bytes that the driver left out read as zeros.
template<typename T>
T valueOf(QByteArrayView bytes)
{
    std::array<char, sizeof(T)> padded{}; // NOLINT(bugprone-sizeof-expression): handles are pointers.
    std::copy_n(bytes.begin(), std::min<qsizetype>(bytes.size(), padded.size()), padded.begin());
    return std::bit_cast<T>(padded);
}

QString text(QByteArrayView bytes);
QString yesOrNo(QByteArrayView bytes);

// For integers of 32 or 64 bits.
QString number(QByteArrayView bytes);
QString hexadecimal(QByteArrayView bytes);
QString dataSize(QByteArrayView bytes);
QString bits(QByteArrayView bytes);
QString megahertz(QByteArrayView bytes);
QString nanoseconds(QByteArrayView bytes);

QString dimensions(QByteArrayView bytes);
QString sizeList(QByteArrayView bytes);
QString namesWithVersions(QByteArrayView bytes);
QString featureNames(QByteArrayView bytes);

QString deviceTypes(QByteArrayView bytes);
QString cacheType(QByteArrayView bytes);
QString localMemoryType(QByteArrayView bytes);
QString floatFlags(QByteArrayView bytes);
QString queueFlags(QByteArrayView bytes);
QString executionFlags(QByteArrayView bytes);
QString sharedMemoryFlags(QByteArrayView bytes);
QString atomicFlags(QByteArrayView bytes);
QString deviceQueueFlags(QByteArrayView bytes);
QString dotProductFlags(QByteArrayView bytes);
QString intelFeatureFlags(QByteArrayView bytes);

} // namespace clgauge::opencl::capability
