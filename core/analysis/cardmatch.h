#pragma once

#include "core/model/names.h"

namespace clgauge {

// What tells one card from another, with what drivers add to its name taken out.
struct CardIdentity {
    QString uuidHash; // A shared run keeps only its start.
    QString pciAddress;
    QString platform;
    qint64 vendorId = 0;
    int computeUnits = 0;
    int ordinal = 0;
    QString name; // As reported: "gfx1030".
    QString boardName; // As sold, if that is another: "radeon rx 6800".
    int pciDeviceId = 0;
    QString hostHash;
    bool isShared = false;
    int generation = 0; // Of a Radeon, whose successor often has as many units.
    QString chip; // All that tells some cards apart, since drivers call many just "Graphics".

    static CardIdentity of(const DeviceDescription& device);
    // Follows the user's correction, if there is one.
    static CardIdentity of(const RunHeader& run);
    // A card that matches no other.
    static CardIdentity unique();

    // As kept in RunHeader::chosenCard.
    CardKey key() const;
    static CardIdentity fromKey(const CardKey& key);

    bool isLocated() const { return !uuidHash.isEmpty() || !pciAddress.isEmpty(); }
    bool matches(const CardIdentity& other) const;
};

bool isSameCard(const RunHeader& first, const RunHeader& second);

// Takes the card's UUID out of a run. What stays cannot name the card, but tells it from nearly all others.
void removeUuid(RunHeader& run);

} // namespace clgauge
