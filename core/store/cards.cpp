#include "core/store/cards.h"

#include "core/store/texts.h"

#include <QCoreApplication>
#include <QSet>

namespace clgauge {

Cards::Cards(const QList<RunSummary>& runs)
{
    QList<CardIdentity> identities;
    identities.reserve(runs.size());
    for (const RunSummary& run : runs)
        identities << CardIdentity::of(run);

    // Those with a UUID or a slot found the cards, and then those with a chip, or one run with a name alone could join
    // two cards into one. Runs that the user has moved come last, so that they do not name the card.
    const auto rankOf = [](const CardIdentity& card) { return card.isLocated() ? 0 : card.chip.isEmpty() ? 2 : 1; };
    for (const int rank : {0, 1, 2}) {
        for (qsizetype i = 0; i < runs.size(); ++i) {
            if (rankOf(identities[i]) == rank && runs[i].chosenCard.isEmpty())
                add(identities[i], runs[i].device);
        }
    }
    for (qsizetype i = 0; i < runs.size(); ++i)
        add(identities[i], runs[i].device).runIds << runs[i].id;
}

qsizetype Cards::positionOf(const CardIdentity& identity) const
{
    if (const auto known = m_positions.find(identity.key()); known != m_positions.end())
        return *known;
    return std::ranges::find_if(m_identities, [&](const CardIdentity& card) { return card.matches(identity); })
           - m_identities.begin();
}

const Card* Cards::find(const CardKey& key) const
{
    const qsizetype position = positionOf(CardIdentity::fromKey(key));
    return position < m_cards.size() ? &m_cards[position] : nullptr;
}

QString Cards::placeOf(const Card& card) const
{
    const CardIdentity own = CardIdentity::fromKey(card.key);
    QSet<int> ordinals;
    int alike = 0;
    for (const CardIdentity& other : m_identities) {
        if (other.name == own.name && other.pciAddress == own.pciAddress) {
            ordinals << other.ordinal;
            ++alike;
        }
    }
    if (alike > 1 && !own.uuidHash.isEmpty())
        return u'#' + own.uuidHash.left(4);
    return ordinals.size() > 1 && !own.isLocated() ? StoreText::tr("card %1").arg(own.ordinal + 1)
                                                   : own.pciAddress.mid(5);
}

Card& Cards::add(const CardIdentity& identity, const DeviceDescription& device)
{
    const qsizetype position = positionOf(identity);
    if (position == m_cards.size()) {
        m_cards.append({identity.key(), cardName(device), device.type});
        m_identities << identity;
    }
    m_positions.insert(identity.key(), position);
    return m_cards[position];
}

} // namespace clgauge
