#include "core/runner/harness/shape.h"

namespace clgauge::harness {

Shape Shape::inGroups(const SavedText& what, Use use, int groupSize, const QMap<Define, int>& defines,
                      qint64 localBytes)
{
    return {SavedText::clauses({what, {Phrase::GroupsOf, groupSize}}), use, groupSize, defines, localBytes};
}

bool Shape::suits(const DeviceLimits& limits) const
{
    return groupSize <= limits.maxGroupSize && localBytes <= limits.localBytes
           && use != (limits.isCpu ? Use::Gpu : Use::Cpu);
}

} // namespace clgauge::harness
