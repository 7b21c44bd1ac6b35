#pragma once

#include "core/model/program.h"

#include <QCoreApplication>

namespace clgauge {

// The programs that this user has added. They lie among the settings, apart from all runs, so that no run can bring
// one. Each call throws an Error that names the cause, and then changes nothing.
class ProgramList
{
    Q_DECLARE_TR_FUNCTIONS(Store)

public:
    static constexpr int mostPrograms = 100;

    static QList<UserProgram> load();
    // It takes the place of one of the same name. Returns it as it is kept.
    static UserProgram add(UserProgram added);
    static void remove(const QString& name);

    // With the name as ids have it, and the folder absolute. Refuses what could never be started.
    static UserProgram checked(UserProgram added);

private:
    static void save(const QList<UserProgram>& programs);
};

// The file that its command names. Empty if there is none that can be started.
QString executableOf(const UserProgram& added);

} // namespace clgauge
