import { SETTINGS } from '../../src/mystery/settings';
import { validateSetting } from '../../src/mystery/validate-setting';

describe.each(Object.entries(SETTINGS))('the setting %s', (id, setting) => {
  test('follows the writing guide', () => {
    expect(setting.id).toBe(id);
    expect(validateSetting(setting).map(({ path, message }) => `${path.join('.')} ${message}`)).toEqual([]);
  });
});
