#include "core/runner/harness/shape.h"

namespace clgauge::harness {

Shape Shape::inGroups(const SavedText& what, Use use, int groupSize, const QMap<Define, int>& defines,
                      qint64 localBytes)
{
    return {SavedText::clauses({what, {Phrase::GroupsOf, groupSize}}), use, groupSize, defines, localBytes};
}

Shape Shape::addedIn(int revision) const
{
    Shape later = *this;
    later.since = revision;
    return later;
}

Shape Shape::varied(const SavedText& clause, Define define, int value, int revision) const
{
    Shape variant = addedIn(revision);
    variant.name = SavedText::clauses({name, clause});
    variant.defines.insert(define, value);
    return variant;
}

bool Shape::suits(const DeviceLimits& limits) const
{
    return groupSize <= limits.maxGroupSize && localBytes <= limits.localBytes
           && (limits.isCpu ? use != Use::Gpu && use != Use::Unproven : use != Use::Cpu);
}

} // namespace clgauge::harness
