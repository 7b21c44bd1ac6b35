#include "core/engine/lookaround.h"

#include "core/analysis/cardmatch.h"
#include "core/analysis/disturbance.h"
#include "core/engine/runnerprocess.h"

namespace clgauge {

std::optional<Obstruction> lookAround(const Plan& plan, const std::stop_token& stop)
{
    QSet<CardKey> seen;
    for (const PlannedRun& planned : plan.runs) {
        const DeviceDescription& described = planned.device.description;
        const CardKey card = CardIdentity::of(described).key();
        if (seen.contains(card))
            continue;
        seen << card;
        RunnerProcess runner(QProcessEnvironment::systemEnvironment(), stop);
        runner.send(protocol::LookAround{plan.sensors ? std::optional(described) : std::nullopt});
        const auto event = runner.next(QDeadlineTimer(std::chrono::seconds(5)));
        const auto* found = std::get_if<protocol::Neighbours>(std::get_if<protocol::Reply>(&event));
        if (const QList<Neighbour> programs = found ? inTheWay(found->programs, described) : QList<Neighbour>();
            !programs.isEmpty())
            return Obstruction{described, programs};
    }
    return std::nullopt;
}

} // namespace clgauge
