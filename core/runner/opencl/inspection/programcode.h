#pragma once

#include "core/model/coderecord.h"

#include <QMap>

namespace clgauge::opencl {

// What a driver gives out of one built program.
struct ProgramCode {
    QByteArray text;
    bool isPtx = false;
    QByteArray binary;
    QMap<QString, QByteArray> machineCode; // The binary's executable sections, by name.
    QMap<QString, KernelCode> told; // Registers and spills, by the kernel's name.

    // Takes a program's binary, of whatever kind.
    static ProgramCode of(const QByteArray& bytes);
    void setBinary(const QByteArray& bytes);

    // `others` are the program's other kernels, whose code is left out where it lies apart.
    KernelCode kernel(const QString& name, const QStringList& others) const;
};

} // namespace clgauge::opencl
