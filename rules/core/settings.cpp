#include "rules/core/settings.hpp"

#include <google/protobuf/descriptor.h>

namespace halfbound {

const pb::Setting& setting_of(const SettingField& field) {
  return field.options().GetExtension(pb::setting);
}

std::int32_t setting_value(const google::protobuf::Message& settings, const SettingField& field) {
  const auto& fields = *settings.GetReflection();
  switch (field.cpp_type()) {
    case SettingField::CPPTYPE_BOOL:
      return fields.GetBool(settings, &field) ? 1 : 0;
    case SettingField::CPPTYPE_ENUM:
      return fields.GetEnumValue(settings, &field);
    default:
      return fields.GetInt32(settings, &field);
  }
}

void set_setting(google::protobuf::Message& settings, const SettingField& field,
                 std::int32_t value) {
  const auto& fields = *settings.GetReflection();
  switch (field.cpp_type()) {
    case SettingField::CPPTYPE_BOOL:
      fields.SetBool(&settings, &field, value != 0);
      break;
    case SettingField::CPPTYPE_ENUM:
      fields.SetEnumValue(&settings, &field, value);
      break;
    default:
      fields.SetInt32(&settings, &field, value);
  }
}

void fill_in_settings(google::protobuf::Message& settings) {
  const auto& type = *settings.GetDescriptor();
  for (int i = 0; i < type.field_count(); ++i) {
    const SettingField& field = *type.field(i);
    if (!settings.GetReflection()->HasField(settings, &field)) {
      set_setting(settings, field, setting_of(field).standard());
    }
  }
}

}  // namespace halfbound
