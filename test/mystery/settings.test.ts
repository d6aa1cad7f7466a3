import { SETTINGS } from '../../src/mystery/settings';
import { validateSetting } from '../../src/mystery/validate-setting';

describe.each(Object.entries(SETTINGS))('the setting %s', (id, setting) => {
  test('follows the writing guide', () => {
    expect(setting.id).toBe(id);
    expect(validateSetting(setting).map(({ path, message }) => `${path.join('.')} ${message}`)).toEqual([]);
  });

  test('names each kind of secret in clues by the word that the grid shows', () => {
    for (const { label, about } of setting.categories)
      expect(about.toLowerCase()).toContain(label.toLowerCase());
  });
});
