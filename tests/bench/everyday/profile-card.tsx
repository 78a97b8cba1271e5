import { useEffect, useState } from 'preact/hooks';
import { api } from './api';

console.log('edit me');

export function ProfileCard({ id }: { id: string }) {
  const [profile, setProfile] = useState<{ name: string } | null>(null);
  const [isSaving, setSaving] = useState(false);

  useEffect(() => {
    let isCurrent = true;
    api
      .getProfile(id)
      .then((loaded) => isCurrent && setProfile(loaded))
      .catch((error) => console.error('could not load', error));
    return () => {
      isCurrent = false;
    };
  }, [id]);

  async function save() {
    setSaving(true);
    try {
      await api.saveProfile(profile);
      console.log('saved');
    } finally {
      setSaving(false);
    }
  }

  if (!profile) return <p>Loading</p>;
  return <button disabled={isSaving} onClick={save}>Save {profile.name}</button>;
}
