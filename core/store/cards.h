#pragma once

#include "core/analysis/cardmatch.h"
#include "core/analysis/runsummary.h"

#include <QHash>

namespace clgauge {

// One physical device, under whatever names its drivers gave it.
struct Card {
    CardKey key;
    QString name;
    DeviceType type = DeviceType::Unknown;
    RunIds runIds; // Newest first.
};

// Sorts runs and devices into cards.
class Cards
{
public:
    Cards() = default;
    // The runs are newest first.
    explicit Cards(const QList<RunSummary>& runs);

    const QList<Card>& all() const { return m_cards; }
    // Takes the key of any identity, so a key stays good when runs come and go.
    const Card* find(const CardKey& key) const;
    // Its slot or, where that does not tell it from another card of its name, part of its UUID's hash. A log
    // gives neither, so its like cards are numbered.
    QString placeOf(const Card& card) const;

    // Makes a card without runs if none matches.
    Card& add(const CardIdentity& identity, const DeviceDescription& device);

private:
    qsizetype positionOf(const CardIdentity& identity) const;

    QList<Card> m_cards;
    QList<CardIdentity> m_identities; // Of each card's first member.
    QHash<CardKey, qsizetype> m_positions; // By every member's key.
};

} // namespace clgauge
