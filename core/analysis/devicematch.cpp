#include "core/analysis/devicematch.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUuid>

namespace clgauge {

QString plainDeviceName(const QString& name)
{
    static const QRegularExpression additions(
        // PoCL's back end and LLVM's name for the processor; ROCm's features; Mesa's versions; Intel's device id.
        R"(^(pthread|cpu|basic)(-minimal|-tbb)?-([a-z0-9_]+-|\(null\)-)*|^Mesa |:(xnack|sramecc)[+-]|\+sram-ecc)"
        R"(|\([^()]*(LLVM|DRM|ACO)[^()]*\)|\[0x[0-9a-f]+\]|\((R|TM|tm)\)|[®™])");
    const QString plain = name.left(300).remove(additions).simplified();
    return plain.isEmpty() ? name : plain;
}

CardIdentity CardIdentity::of(const Device& device)
{
    // Drivers make up a processor's UUID, each in its own way.
    const bool hasUuid = !device.uuid.isEmpty() && device.type != DeviceType::Cpu;
    const QByteArray hash = QCryptographicHash::hash(device.uuid.toUtf8(), QCryptographicHash::Sha256).toHex().left(8);
    static const QRegularExpression brand("^(nvidia|amd|intel) ");
    return {.uuidHash = hasUuid ? QString::fromLatin1(hash) : QString(),
            .pciAddress = device.pciAddress,
            .platform = device.platform,
            .vendorId = device.vendorId,
            .computeUnits = device.computeUnits,
            .ordinal = device.ordinal,
            .name = plainDeviceName(device.name).toLower().remove(brand)};
}

CardIdentity CardIdentity::of(const RunHeader& run)
{
    return run.deviceKey.isEmpty() ? of(run.device) : fromKey(run.deviceKey);
}

CardIdentity CardIdentity::unique()
{
    return {.name = QUuid::createUuid().toString(QUuid::Id128).left(12)};
}

CardKey CardIdentity::key() const
{
    return {QStringList{uuidHash, pciAddress, QString(platform).remove(u'|'), QString::number(vendorId),
                        QString::number(computeUnits), QString::number(ordinal), name}
                .join(u'|')};
}

CardIdentity CardIdentity::fromKey(const CardKey& key)
{
    const auto part = [&](int index) { return key.text.section(u'|', index, index); };
    return {
        part(0), part(1), part(2), part(3).toLongLong(), part(4).toInt(), part(5).toInt(), key.text.section(u'|', 6)};
}

bool CardIdentity::matches(const CardIdentity& other) const
{
    const bool bothHaveUuids = !uuidHash.isEmpty() && !other.uuidHash.isEmpty();
    if (bothHaveUuids && uuidHash == other.uuidHash)
        return true;
    const bool uuidsDiffer = bothHaveUuids && platform == other.platform;
    // NVIDIA's belongs to the card. Other vendors' drivers derive theirs, and change how, so there the slot says more.
    if (uuidsDiffer && vendorId == qToUnderlying(GpuVendor::Nvidia))
        return false;
    if (!pciAddress.isEmpty() && !other.pciAddress.isEmpty()) {
        // A slot can get another card, so something besides the address must agree.
        const bool sameBuild = vendorId != 0 && vendorId == other.vendorId && computeUnits == other.computeUnits;
        const bool otherStack = vendorId != 0 && vendorId == other.vendorId && platform != other.platform;
        return pciAddress == other.pciAddress && (name == other.name || sameBuild || otherStack);
    }
    return !uuidsDiffer && name == other.name && ordinal == other.ordinal;
}

bool isSameDevice(const RunHeader& first, const RunHeader& second)
{
    return CardIdentity::of(first).matches(CardIdentity::of(second));
}

} // namespace clgauge
