#pragma once

#include "core/model/run.h"

namespace clgauge {

// What tells one card from another, with what drivers add to its name taken out.
struct CardIdentity {
    QString uuidHash;
    QString pciAddress;
    QString platform;
    qint64 vendorId = 0;
    int computeUnits = 0;
    int ordinal = 0;
    QString name;

    static CardIdentity of(const Device& device);
    // Follows the user's correction, if there is one.
    static CardIdentity of(const RunHeader& run);
    // A card that matches no other.
    static CardIdentity unique();

    // As kept in RunHeader::deviceKey.
    CardKey key() const;
    static CardIdentity fromKey(const CardKey& key);

    bool isLocated() const { return !uuidHash.isEmpty() || !pciAddress.isEmpty(); }
    bool matches(const CardIdentity& other) const;
};

bool isSameDevice(const RunHeader& first, const RunHeader& second);

// "AMD EPYC" for "pthread-znver3-AMD EPYC", "gfx900" for "gfx900:xnack-".
QString plainDeviceName(const QString& name);

} // namespace clgauge
