#pragma once

#include <QSet>
#include <QString>

namespace clgauge {

// A text that identifies one kind of thing, and cannot be taken for that of another kind. Empty for none.
template<typename Kind>
struct Id {
    QString text;

    bool isEmpty() const { return text.isEmpty(); }
    bool operator==(const Id&) const = default;
    bool operator<(const Id& other) const { return text < other.text; }
    friend std::size_t qHash(const Id& id, std::size_t seed = 0) { return qHash(id.text, seed); }
};

using RunId = Id<struct RunKind>;
using CardKey = Id<struct CardKind>;
using DriverKey = Id<struct DriverKind>;
using DeviceKey = Id<struct TargetKind>; // One device under one driver that is here now.
using RunIds = QList<RunId>;

// In their order, without repeats and empty ones.
template<typename Kind>
QList<Id<Kind>> distinct(const QList<Id<Kind>>& ids)
{
    QSet<Id<Kind>> seen{Id<Kind>{}};
    QList<Id<Kind>> result;
    for (const Id<Kind>& id : ids) {
        if (!seen.contains(id))
            result << *seen.insert(id);
    }
    return result;
}

} // namespace clgauge
