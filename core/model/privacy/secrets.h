#pragma once

#include <QString>

// Which fields and variables hold what nobody else may see.
namespace clgauge {

// Whether a field or variable of this name holds nothing but an identifier, such as a UUID or a host's name.
bool isIdentifierName(const QString& name);
// The same for a token, a password or a key.
bool isSecretName(const QString& name);

// A user may set any variable for a driver. Only a path or a switch is plainly harmless, unless the variable is known.
bool isValueShared(const QString& variable, const QString& value);

} // namespace clgauge
