#include "core/analysis/cardmatch.h"

#include "core/analysis/chips.h"
#include "core/analysis/lanes.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUuid>

namespace clgauge {
namespace {

constexpr int sharedHashDigits = 4;

QString identityHash(const QString& text)
{
    return text.isEmpty() ? QString()
                          : QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(8);
}

QString comparableName(const QString& name)
{
    static const QRegularExpression brand("^(nvidia|amd|intel) ");
    return plainDeviceName(name).toLower().remove(brand);
}

// Without the chip that Mesa adds to Intel's names: "(dg2)", "(tgl gt2)".
QString modelOf(const CardIdentity& card)
{
    static const QRegularExpression chip(R"((?<=graphics) \([a-z]{2,3}\d?([ -][\w .-]{1,8})?\)$)");
    return QString(card.boardName.isEmpty() ? card.name : card.boardName).remove(chip);
}

// ROCm's name is the chip's. Users often override it, so it counts only where the board's name says nothing.
QString chipOf(const DeviceDescription& device)
{
    const bool isNameless = plainDeviceName(device.boardName).endsWith(u"Radeon Graphics");
    return isNameless && device.name.startsWith(u"gfx") ? plainDeviceName(device.name) : chipInName(device.name);
}

template<typename T>
bool areKnownToDiffer(const T& first, const T& second)
{
    return first != T() && second != T() && first != second;
}

bool areOtherModels(const CardIdentity& first, const CardIdentity& second)
{
    if (areKnownToDiffer(first.pciDeviceId, second.pciDeviceId)
        || areKnownToDiffer(first.generation, second.generation))
        return true;
    const bool idsAgree = first.pciDeviceId != 0 && second.pciDeviceId != 0;
    if (!idsAgree && areOtherChips(first.chip, second.chip))
        return true;
    // Several Radeons share each device id. Intel's cards do not, and its two drivers agree on neither name nor units.
    if (idsAgree && first.vendorId == qToUnderlying(GpuVendor::Intel))
        return false;
    return modelOf(first) != modelOf(second)
           && areKnownToDiffer(singleComputeUnits(first.name, first.computeUnits),
                               singleComputeUnits(second.name, second.computeUnits));
}

} // namespace

CardIdentity CardIdentity::of(const DeviceDescription& device)
{
    const QString uuidHash = device.uuid.isEmpty() ? device.cardTag : identityHash(device.uuid);
    // Drivers make up a processor's UUID, each in its own way, and count as many cores as they are allowed.
    const bool isCpu = device.type == DeviceType::Cpu;
    return {.uuidHash = isCpu ? QString() : uuidHash,
            .pciAddress = device.pciAddress,
            .platform = device.platform,
            .vendorId = device.vendorId,
            .computeUnits = isCpu ? 0 : device.computeUnits,
            .ordinal = device.ordinal,
            .name = comparableName(device.name),
            .boardName = comparableName(device.boardName),
            .pciDeviceId = device.pciDeviceId,
            .hostHash = identityHash(device.hostCpu),
            .isShared = device.isShared,
            .generation = amdArchitectureOf(device, {}) >> 8,
            .chip = chipOf(device)};
}

CardIdentity CardIdentity::of(const RunHeader& run)
{
    return run.chosenCard.isEmpty() ? of(run.device) : fromKey(run.chosenCard);
}

CardIdentity CardIdentity::unique()
{
    return {.name = QUuid::createUuid().toString(QUuid::Id128).left(12)};
}

// Keys of release 1.0.0 end with the name. Those of 2.0.0 have no chip, and settings hold some.
CardKey CardIdentity::key() const
{
    QStringList parts{uuidHash,
                      pciAddress,
                      platform,
                      QString::number(vendorId),
                      QString::number(computeUnits),
                      QString::number(ordinal),
                      name,
                      boardName,
                      QString::number(pciDeviceId),
                      hostHash,
                      QString::number(isShared),
                      QString::number(generation)};
    if (!chip.isEmpty())
        parts << chip;
    return {parts.replaceInStrings(u"|", u"").join(u'|')};
}

CardIdentity CardIdentity::fromKey(const CardKey& key)
{
    const QStringList parts = key.text.split(u'|');
    const auto part = [&](int index) { return parts.value(index); };
    return {part(0),
            part(1),
            part(2),
            part(3).toLongLong(),
            part(4).toInt(),
            part(5).toInt(),
            part(6),
            part(7),
            part(8).toInt(),
            part(9),
            part(10) == u"1",
            part(11).toInt(),
            parts.value(12, chipInName(part(6)))};
}

bool CardIdentity::matches(const CardIdentity& other) const
{
    const bool bothHaveUuids = !uuidHash.isEmpty() && !other.uuidHash.isEmpty();
    const bool uuidsAgree =
        bothHaveUuids && (uuidHash.startsWith(other.uuidHash) || other.uuidHash.startsWith(uuidHash));
    const bool uuidsDiffer = bothHaveUuids && !uuidsAgree && platform == other.platform;
    // NVIDIA's belongs to the card. Other vendors' drivers derive theirs from the slot, and change how.
    if (vendorId == qToUnderlying(GpuVendor::Nvidia) && (uuidsAgree || uuidsDiffer))
        return uuidsAgree && (uuidHash == other.uuidHash || !areOtherModels(*this, other));
    // Most people have their card in the same slot.
    const bool areOtherPeoples = (isShared || other.isShared) && areKnownToDiffer(hostHash, other.hostHash);
    if (areOtherPeoples || areOtherModels(*this, other))
        return false;
    if (uuidsAgree)
        return true;
    const bool namesAgree = name == other.name || modelOf(*this) == modelOf(other);
    if (pciAddress.isEmpty() || other.pciAddress.isEmpty()) {
        // A chip's name, such as "Hawaii", stands for several cards. Some tools undo ROCm's counting in pairs.
        const bool unitsDiffer = platform == other.platform && areKnownToDiffer(computeUnits, other.computeUnits)
                                 && singleComputeUnits(name, std::min(computeUnits, other.computeUnits))
                                        != std::max(computeUnits, other.computeUnits);
        return !uuidsDiffer && !unitsDiffer && namesAgree && ordinal == other.ordinal;
    }
    // A slot can get another card, so something besides the address must agree.
    const bool vendorsAgree = vendorId != 0 && vendorId == other.vendorId;
    return pciAddress == other.pciAddress
           && (namesAgree || (vendorsAgree && (computeUnits == other.computeUnits || platform != other.platform)));
}

bool isSameCard(const RunHeader& first, const RunHeader& second)
{
    return CardIdentity::of(first).matches(CardIdentity::of(second));
}

void removeUuid(RunHeader& run)
{
    run.device.cardTag = CardIdentity::of(run.device).uuidHash.left(sharedHashDigits);
    run.device.isShared = run.device.isShared || CardIdentity::of(run.device).isLocated();
    run.device.uuid.clear();
    if (run.chosenCard.isEmpty())
        return;
    CardIdentity card = CardIdentity::fromKey(run.chosenCard);
    card.uuidHash.truncate(sharedHashDigits);
    card.isShared = true;
    run.chosenCard = card.key();
}

} // namespace clgauge
